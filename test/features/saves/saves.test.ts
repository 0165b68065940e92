import * as library from 'taskwright';
import { createDomain, createSimulation, defineBook, InputError, restoreSimulation } from 'taskwright';
import { describe, expect, test } from 'vitest';
import { HAMLET, hamletBook, runHamlet } from '../../fixtures/hamlet';
import { throughJson } from './saves-kit';

const book = hamletBook(library);
const sweeping = defineBook({ tasks: { sweep: { steps: [{ work: 10 }] } } });
const sweeper = (hooks = {}) =>
  createSimulation({
    book: sweeping,
    world: { agents: [{ id: 'ada', at: [0, 0] }] },
    jobs: [{ id: 'job', task: 'sweep', target: [8, 0] }],
    ...hooks,
  });

function recordingHost() {
  const started = [];
  return { started, handles: ['go'], start: (action) => started.push(action) };
}

test('a save is plain JSON that shares nothing with its simulation', () => {
  const sim = runHamlet(library, 60);
  const save = sim.save();
  const copy = throughJson(save);
  expect(save).toStrictEqual(copy);
  sim.run(200);
  restoreSimulation(book, save).run(200);
  expect(save).toStrictEqual(copy);
});

test('a ticket stays valid across a save', () => {
  const host = recordingHost();
  const sim = sweeper({ host });
  sim.run(1);
  const [action] = host.started;
  sim.progress(action.ticket, [2, 0]);
  const restored = restoreSimulation(sweeping, throughJson(sim.save()), { host: recordingHost() });
  expect(restored.actions()).toEqual([action]);
  expect(restored.get('ada').at).toEqual([2, 0]);
  expect(restored.complete(action.ticket).ok).toBe(true);
  restored.run();
  expect(restored.job('job')).toMatchObject({ status: 'complete', endedAt: 11 });
});

test('a save made by a listener goes on as the original does', () => {
  const saves = [];
  const sim = runHamlet(library, 60);
  sim.on('job', () => saves.push(sim.save()));
  sim.run(75);
  const report = runHamlet(library, 120).report();
  expect(saves.length).toBeGreaterThan(5);
  for (const save of saves) {
    const restored = restoreSimulation(book, throughJson(save));
    restored.run(120);
    expect(restored.report()).toEqual(report);
  }
});

test('a hook cannot save a change that is half made', () => {
  const sim = sweeper({ host: { handles: [], start() {}, allow: () => sim.save() } });
  expect(() => sim.run(0)).toThrow(/cannot be copied from a condition/);
});

test('names such as __proto__ are kept', () => {
  const odd = defineBook({ items: { ['__proto__']: {} }, skills: { constructor: {} } });
  const agents = [{ id: '__proto__', at: [0, 0], holding: { ['__proto__']: 2 }, skills: { constructor: 1 } }];
  const sim = createSimulation({ book: odd, world: { agents } });
  expect(JSON.stringify(restoreSimulation(odd, throughJson(sim.save())).report())).toBe(JSON.stringify(sim.report()));
});

test('every sort of step and outcome survives in a computed method', () => {
  const steps = [
    { work: 1 },
    { hasSkill: 'carpentry', level: 0 },
    { has: 'blade', level: 1, where: 'agent', consume: false },
    { hasFacility: 'bench', level: 1, modifiers: { worn: false }, within: 9 },
    { hasModifier: 'wet', is: false, on: 'agent' },
    { targetKind: 'site' },
    { work: 2, skill: 'baking', restores: { hunger: 1 } },
    { wait: 3, hold: 'facility' },
    { oneOf: [{ work: 5 }, { do: 'plaster' }], choose: 'cheapest' },
    {
      steps: [{ work: 1 }],
      outcomes: [
        { addModifier: 'wet', on: 'agent', for: 2 },
        { removeModifier: 'dry' },
        { produce: 'coin', quantity: 2, level: 2, into: 'agent' },
        { satisfy: 'hunger', amount: 5 },
        { visualUpdate: 'done' },
        { build: 'shelf' },
        { destroy: 'target' },
      ],
    },
  ];
  const chores = createDomain().compound('chores', () => [steps]);
  const own = defineBook({ ...HAMLET, tasks: { ...HAMLET.tasks, festival: { steps: [chores()] } } });
  const start = () =>
    createSimulation({
      book: own,
      world: {
        agents: [{ at: [0, 0], holding: { axe: 1 }, needs: { hunger: 90 } }],
        elements: [{ kind: 'bench', at: [1, 0] }],
      },
      jobs: [{ id: 'job', task: 'festival', target: [0, 0] }],
    });
  let sim = start();
  for (let time = 0; time <= 20; time += 0.5) {
    sim = restoreSimulation(own, throughJson(sim.save()));
    sim.run(time);
  }
  const straight = start();
  straight.run(20);
  expect(sim.job('job').status).toBe('complete');
  expect(sim.report()).toEqual(straight.report());
});

test('a kind that the book does not know is named when it cannot be saved', () => {
  const sim = sweeper();
  sim.post({ task: { steps: [createDomain().action('juggle', {})()] } });
  expect(() => sim.save()).toThrow(/"juggle" cannot be saved.*list it in defineBook's kinds/);
});

describe('the policy', () => {
  const youngest = { score: ({ job }) => -Number(job) };
  const firstTaken = (sim) => {
    sim.cancel('job');
    for (const [id, x] of [
      ['1', 9],
      ['2', 1],
      ['3', 5],
    ])
      sim.post({ id, task: 'sweep', target: [x, 0] });
    sim.tick(0);
    return sim.get('ada').job;
  };

  test('that was switched to outlasts the hook', () => {
    const sim = sweeper({ policy: youngest });
    sim.setPolicy('nearest');
    expect(firstTaken(restoreSimulation(sweeping, sim.save(), { policy: youngest }))).toBe('2');
  });

  test("of the game's own is given again, or named as lost", () => {
    const save = sweeper({ policy: youngest }).save();
    expect(firstTaken(restoreSimulation(sweeping, save, { policy: youngest }))).toBe('3');
    expect(restoreSimulation(sweeping, save).losses).toMatchObject([{ kind: 'policy' }]);
  });

  test('is kept by a fork and by a tune, unless the fork is given another', () => {
    const sim = sweeper();
    sim.setPolicy(youngest);
    sim.tune({ tasks: { sweep: { type: 'cleaning' } } });
    expect([sim.fork(), sim.fork({ policy: 'nearest' }), sim].map(firstTaken)).toEqual(['3', '2', '3']);
  });
});

describe('a fork', () => {
  test('runs as the original would, unheard and without touching it', () => {
    const events = [];
    const sim = runHamlet(library, 60, { listener: (event) => events.push(event) });
    const [before, heard] = [sim.save(), events.length];
    const fork = sim.fork();
    fork.run(200);
    expect([sim.save(), events.length]).toEqual([before, heard]);
    sim.run(200);
    expect(fork.report()).toEqual(sim.report());
  });

  test("times what is left of the host's actions itself", () => {
    const host = recordingHost();
    const sim = sweeper({ host });
    sim.run(1);
    sim.progress(host.started[0].ticket, 0.75);
    const fork = sim.fork();
    expect(fork.get('ada').at).toEqual([6, 0]);
    fork.run();
    expect([fork.job('job').endedAt, sim.actions().length, host.started.length]).toEqual([13, 1, 1]);
  });
});

describe('a damaged save', () => {
  const text = JSON.stringify(runHamlet(library, 55).save());
  const mistakeIn = (change) => {
    const save = JSON.parse(text);
    try {
      restoreSimulation(book, change(save) ?? save);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error.message;
    }
  };
  const pathsIn = (value, path = []) =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
      : [];

  test.each([
    [() => 'text', 'save: expected an object, got "text"'],
    [() => ({}), 'save.format: expected 1 to 2; this is not a Taskwright save'],
    [(save) => ({ ...save, format: 3 }), 'save.format: is 3, from a newer Taskwright; this one reads up to format 2'],
    [
      (save) => void Object.assign(save.entities[1], { at: 'here' }),
      'save.entities[1].at: expected a position, got "here"',
    ],
    [
      (save) => void Object.assign(save.jobs[0], { target: 'moon' }),
      'save.jobs[0].target: expected the id of an agent or a thing, got "moon"',
    ],
    [
      (save) => void Object.assign(save.entities[0], { xp: [['carpentry', 'much']] }),
      'save.entities[0].xp[0][1]: expected a number, got "much"',
    ],
    [
      (save) => void Object.assign(save.features.needs.byAgent[0].states[0], { value: 'low' }),
      'save.features.needs.byAgent[0].states[0].value: expected a number, got "low"',
    ],
    [(save) => ({ ...save, reservations: 7 }), 'save.reservations: expected a list, got 7'],
    [(save) => void Object.assign(save.jobs[1], { colour: 'red' }), 'save.jobs[1]: has an unknown field "colour"'],
    [(save) => void delete save.jobs[0].task, 'save.jobs[0]: has no "task"'],
    [(save) => void save.entities[0].serial++, 'save.entities: is damaged: it does not match its checksum'],
  ])('is refused with the place and the cause: %#', (change, message) => {
    expect(mistakeIn(change)).toBe(message);
  });

  test('is refused wherever a value is changed or cut out', () => {
    const junk = [undefined, null, -7.5, 1e308, 'junk', [[]], { junk: 1 }, true];
    const paths = pathsIn(JSON.parse(text)).filter((path) => !path.includes('data') && path[0] !== 'facts');
    const unnoticed = paths.filter((path, index) => {
      const value = junk[Math.floor(index / 5) % junk.length];
      const damage = (save) => {
        const whole = path.slice(0, -1).reduce((part, key) => part[key], save);
        if (value === undefined && Array.isArray(whole)) whole.length = path.at(-1);
        else whole[path.at(-1)] = whole[path.at(-1)] === value ? 'other' : value;
        return throughJson(save);
      };
      return index % 5 === 0 && path.join() !== 'checksums' && !mistakeIn(damage)?.startsWith('save');
    });
    expect(paths.length).toBeGreaterThan(1000);
    expect(unnoticed).toEqual([]);
  }, 60_000);

  test("is not one whose keys were sorted, or whose game's data was brought up to date", () => {
    const sorted = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
    const save = JSON.parse(text, sorted);
    save.facts.version = 2;
    save.entities[0].data = { hat: 'blue' };
    expect(restoreSimulation(book, save).get('ada').data).toEqual({ hat: 'blue' });
  });
});
