import fc from 'fast-check';
import { defineBook } from 'taskwright';
import { expect, test } from 'vitest';
import { historyOf, rescanAlways } from './plain-scheduler';
import { anyPolicy, forAll, runChecked, whole } from './support';

const book = defineBook({
  items: { board: { weight: 2 }, saw: {} },
  skills: { craft: {} },
  modifiers: { wet: {} },
  elements: { bench: {} },
  tasks: {
    shelf: {
      steps: [
        { hasSkill: 'craft' },
        { hasModifier: 'wet', is: false },
        { hasFacility: 'bench' },
        { hasTool: 'saw' },
        { has: 'board', quantity: 2 },
        { work: 3 },
      ],
    },
  },
});

const READY = {
  agents: [{ id: 'ann', at: [0, 0], skills: { craft: 1 } }],
  stacks: [
    { id: 'boards', at: [1, 0], item: 'board', quantity: 2 },
    { id: 'saw', at: [2, 0], item: 'saw' },
  ],
  sites: [{ id: 'site', at: [4, 0] }],
  elements: [{ id: 'bench', at: [4, 0], kind: 'bench' }],
};

const toggle = (id, off, on) => [{ update: { id, ...off } }, { update: { id, ...on } }];

/** Each is a command that makes the job impossible, and the one that undoes it. */
const OBSTACLES = [
  toggle('ann', { skills: { craft: 0 } }, { skills: { craft: 1 } }),
  toggle('ann', { carry: 1 }, { carry: null }),
  toggle('ann', { allowed: ['hauling'] }, { allowed: null }),
  toggle('ann', { place: 'cellar' }, { place: 'main' }),
  toggle('site', { modifiers: ['wet'] }, { modifiers: [] }),
  toggle('site', { forbidden: true }, { forbidden: false }),
  toggle('boards', { quantity: 1 }, { quantity: 2 }),
  toggle('boards', { forbidden: true }, { forbidden: false }),
  toggle('boards', { faction: 'red' }, { faction: null }),
  toggle('bench', { place: 'cellar' }, { place: 'main' }),
  toggle('bench', { forbidden: true }, { forbidden: false }),
  toggle('job', { faction: 'red' }, { faction: null }),
  [{ remove: 'saw' }, { add: { stacks: [{ at: [2, 0], item: 'saw' }] } }],
  [{ close: [3, 0] }, { open: [3, 0] }],
  [{ pause: 'job' }, { resume: 'job' }],
];

function obstructed(obstacles, policy) {
  const script = obstacles.flatMap(([[raise, lift], when]) => [
    { when: 0, ...raise },
    { when, ...lift },
  ]);
  const jobs = [{ id: 'job', task: 'shelf', target: 'site' }];
  return { book, world: { map: ['.....'], ...READY }, jobs, settings: { policy }, script, until: 60 };
}

test('lost wake-ups: a job starts in the very moment that its last obstacle goes', () => {
  const obstacles = fc.uniqueArray(fc.tuple(fc.constantFrom(...OBSTACLES), whole(1, 30)), {
    minLength: 1,
    maxLength: 5,
    selector: ([obstacle]) => obstacle,
  });
  forAll(fc.tuple(obstacles, anyPolicy), 200, ([chosen, policy]) => {
    const { events, report } = runChecked(obstructed(chosen, policy));
    expect(events.find(({ to }) => to === 'claimed')?.time).toBe(Math.max(...chosen.map(([, when]) => when)));
    expect(report.jobs.job.status).toBe('complete');
  });
});

test('the plain scheduler needs no wake-ups, so it shows up one that is lost', () => {
  const scenario = obstructed([[OBSTACLES[6], 5]], 'oldest');
  const deafen = (simulation) => {
    simulation.engine.scheduler.world.signals.fire = () => {};
  };
  const deafAndPlain = (simulation) => {
    deafen(simulation);
    rescanAlways(simulation);
  };
  expect(historyOf(scenario, deafen).deeds).not.toEqual(historyOf(scenario).deeds);
  expect(historyOf(scenario, deafAndPlain).deeds).toEqual(historyOf(scenario).deeds);
});
