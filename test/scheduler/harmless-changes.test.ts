import { describe, expect, test } from 'vitest';
import { play, start } from './play';

const FRAME = 1 / 30;
const SHELF = `
  settings: { handling: 1 }
  world:
    MAP
    agents: [{ id: ada, at: [0, 0], carry: 20, skills: { carpentry: 1 }, holding: { coin: 1 } }]
    stacks: [{ id: boards, item: board, quantity: 4, at: [6, 0] }]
    sites: [{ id: site, at: [20, 0] }]
  jobs: [{ id: job, task: build-shelf, target: site }]`;
const GROUNDS = { 'open ground': '', 'a map': `map: ['${'.'.repeat(120)}', '${'.'.repeat(120)}']` };

/** Gives a command on every frame until the job ends. Returns when it did, and how often it was claimed. */
function everyFrame(sim, command, seconds = 200) {
  let claims = 0;
  sim.on('job', ({ job, to }) => (claims += +(job === 'job' && to === 'claimed')));
  for (let frame = 0; sim.job('job').endedAt === null && sim.time < seconds; frame++) {
    sim.tick(FRAME);
    command(frame);
  }
  return { claims, endedAt: sim.job('job').endedAt };
}

describe.each(Object.entries(GROUNDS))('on %s', (_, ground) => {
  const shelf = () => start(SHELF.replace('MAP', ground));

  test.each([
    ['the same position', (sim) => ({ at: sim.get('ada').at })],
    ['the same speed', () => ({ speed: 1 })],
    ['a carry that is still enough', (_, frame) => ({ carry: 20 + (frame % 2) / 10 })],
    ['a skill that the job does not ask for', (_, frame) => ({ skills: { masonry: frame % 2 } })],
    ['an allowed list that still has its type', (_, frame) => ({ allowed: ['construction', frame % 2 ? 'a' : 'b'] })],
    ['something else in hand', (_, frame) => ({ holding: { coin: 1 + (frame % 2) } })],
  ])('giving an agent %s on every frame restarts nothing', (_, change) => {
    const sim = shelf();
    expect(everyFrame(sim, (frame) => sim.update({ id: 'ada', ...change(sim, frame) }))).toEqual({
      claims: 1,
      endedAt: 32,
    });
  });

  test('a speed that wavers retimes the walk, and restarts nothing', () => {
    const sim = shelf();
    const { claims, endedAt } = everyFrame(sim, (frame) => sim.update({ id: 'ada', speed: frame % 2 ? 1.01 : 0.99 }));
    expect(claims).toBe(1);
    expect(endedAt).toBeCloseTo(32, 2);
    expect(sim.get('ada').walked).toBeCloseTo(20, 6);
  });

  test.each([
    ['site', 20],
    ['boards', 6],
  ])('a %s that trembles restarts nothing', (id, x) => {
    const sim = shelf();
    const tremble = (frame) =>
      sim.get(id)?.at[0] < x + 1 && !sim.get(id).holder && sim.update({ id, at: [x + (frame % 2) / 100, 0] });
    expect(everyFrame(sim, tremble)).toEqual({
      claims: 1,
      endedAt: 32,
    });
  });

  test('an agent who is jostled on every frame gets the job done', () => {
    const sim = shelf();
    const { endedAt } = everyFrame(sim, (frame) =>
      sim.update({ id: 'ada', at: [sim.get('ada').at[0], (frame % 2) / 1000] }),
    );
    expect(endedAt).toBeLessThan(34);
    expect(endedAt).toBeGreaterThan(31.9);
  });

  test('a site that drifts away at half of walking pace is followed and built', () => {
    const sim = shelf();
    const { endedAt } = everyFrame(sim, () => sim.update({ id: 'site', at: [20 + sim.time / 2, 0] }));
    expect(endedAt).toBeLessThan(90);
    expect([sim.get('site').kind, sim.report().totals.pickups]).toEqual(['shelf', 1]);
    expect(sim.get('site').at[0] - sim.get('ada').at[0]).toBeLessThan(1.8);
  });
});

test.each([
  ['with nothing to carry', 'sweep'],
  ['with a load', 'patch'],
])('a door that opens and shuts each second slows a job %s, and does not park it', (_, task) => {
  const sim = start(`
    settings: { handling: 1 }
    world: { map: ['${'.'.repeat(151)}'], stacks: [{ item: board, at: [1, 0] }] }
    jobs: [{ id: job, task: ${task}, target: [150, 0] }]`);
  for (let second = 1; second < 400 && sim.job('job').endedAt === null; second++) {
    sim.runUpTo(second);
    sim[second % 2 && sim.get('ada').at[0] < 148 ? 'close' : 'open']([149, 0]);
  }
  expect(sim.job('job').endedAt).toBeLessThan(320);
  expect(sim.job('job').status).toBe('complete');
});

test('a target that is dragged about while the game is paused does not park its job', () => {
  const sim = start(SHELF.replace('MAP', ''));
  for (let frame = 0; frame < 600; frame++) {
    sim.tick(0);
    sim.update({ id: 'site', at: [20, frame % 2 ? 0 : 9] });
  }
  sim.run();
  expect(sim.job('job').endedAt).toBe(32);
});

test('an agent who is put back on every frame gets nowhere, and its job is parked', () => {
  const sim = start(SHELF.replace('MAP', ''));
  everyFrame(sim, () => sim.update({ id: 'ada', at: [0, 0] }), 10);
  expect(sim.job('job').reason.code).toBe('no-progress');
});

test("changes do not use up the host's retries", () => {
  const walks = [];
  const sim = start(SHELF.replace('MAP', ''), { host: { handles: ['go'], start: (action) => walks.push(action) } });
  for (let change = 1; change <= 8; change++) {
    sim.tick(1);
    sim.update({ id: 'ada', speed: 1 + change / 10 });
  }
  expect(walks).toHaveLength(1);
  for (let change = 1; change <= 8; change++) {
    sim.update({ id: 'ada', at: [0, change] });
    sim.tick(1);
  }
  sim.fail(walks.at(-1).ticket);
  sim.tick(0.9);
  expect(sim.job('job').reason.code).toBe('refused');
  sim.tick(0.1);
  expect(sim.job('job').status).toBe('claimed');
});

test.each([
  ['carry: 1', 'too-heavy'],
  ['allowed: [cleaning]', 'no-agent'],
  ['skills: { carpentry: 0 }', 'missing-skill'],
])('a change that does rule the stage out stops it at once: %s', (change, code) => {
  const { report } = play(`
    world:
      agents: [{ id: ada, at: [0, 0], skills: { carpentry: 1 } }]
      stacks: [{ item: board, at: [5, 0] }]
    jobs: [{ id: job, task: { steps: [{ hasSkill: carpentry }, { do: patch }] }, target: [9, 0] }]
    script: [{ when: 2, update: { id: ada, ${change} } }]`);
  expect([report.jobs.job.reason.code, report.totals.walked]).toEqual([code, 2]);
});

describe('an update', () => {
  test('merges preferences by type', () => {
    play(`
      world: { agents: [{ id: ada, at: [0, 0], preferences: { cleaning: -2 } }] }
      jobs: [{ id: dig, task: dig }, { id: douse, task: douse }, { id: sweep, task: sweep }]
      script: [{ when: 0, update: { id: ada, preferences: { firefighting: -1 } } }]
      expect: { jobs: { sweep: { startedAt: 0 }, douse: { startedAt: 10 } } }`);
  });

  test('keeps the XP of a skill that is given the level that it has', () => {
    play(`
      jobs: [{ task: { steps: [{ work: 15, skill: carpentry }] } }]
      script: [{ when: 20, update: { id: ada, skills: { carpentry: 1, masonry: 2 } } }]
      expect: { agents: { ada: { skills: { carpentry: { level: 1, xp: 150 }, masonry: { level: 2 } } } } }`);
  });

  test('of a level in mid-work counts only the XP that is earned after it', () => {
    play(`
      jobs: [{ task: { steps: [{ work: 20, skill: carpentry }] } }]
      script: [{ when: 15, update: { id: ada, skills: { carpentry: 0 } } }]
      expect: { agents: { ada: { skills: { carpentry: { level: 0, xp: 50 } } } } }`);
  });

  test('of a quantity gives what overflows the data, modifiers and age of its stack', () => {
    const { sim } = play(`
      items: { egg: { stack: 2, spoils: { after: 50 } } }
      world: { stacks: [{ id: eggs, item: egg, at: [1, 0], modifiers: [wet], data: { hen: 7 } }] }
      script: [{ when: 10, update: { id: eggs, quantity: 5 } }]
      until: 20`);
    const traits = { data: { hen: 7 }, modifiers: ['wet'], spoilsAt: 50 };
    expect(sim.stacks()).toMatchObject([2, 2, 1].map((quantity) => ({ quantity, ...traits })));
  });
});

test('a stack keeps its data when it spoils', () => {
  const { sim } = play(`
    items: { egg: { spoils: { after: 5, into: stone } } }
    world: { stacks: [{ item: egg, at: [1, 0], data: { hen: 7 } }] }`);
  expect(sim.stacks()).toMatchObject([{ item: 'stone', data: { hen: 7 } }]);
});
