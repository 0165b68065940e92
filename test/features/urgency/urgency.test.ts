import { expect, test } from 'vitest';
import { play, start } from '../../scheduler/play';

const CHORES = Array.from({ length: 5 }, () => '{ task: sweep, target: [0, 0] }').join();

test('urgency flows along a line of jobs, and each still shows its own priority', () => {
  const sim = start(`
    jobs:
      [${CHORES}, { id: a, task: sweep, priority: 8 }, { id: b, task: sweep, priority: 7, after: [a] }, { id: c, task: sweep, priority: 0, after: [b] }]
  `);
  sim.run(5);
  expect(['a', 'b', 'c'].map((id) => sim.job(id).priority)).toEqual([8, 7, 0]);
  sim.run();
  expect(sim.job('c').endedAt).toBe(30);
});

test('it is taken back when the urgent job is cancelled', () => {
  play(`
    jobs:
      - { id: first, task: sweep, priority: -1 }
      - { id: routine, task: sweep }
      - { id: a, task: sweep, priority: 8 }
      - { id: urgent, task: sweep, priority: 0, after: [a] }
    script: [{ when: 5, cancel: urgent }]
    expect: { jobs: { routine: { endedAt: 20 }, a: { endedAt: 30 } } }
  `);
});

test('the rock in the way is mined first, and the rock beside it is not', () => {
  play(`
    elements: { rock: { solid: true } }
    tasks: { mine: { steps: [{ work: 10 }], outcomes: [{ destroy: target }] } }
    world:
      map: ['..##.', '.....', '..##.']
      elements: [{ id: outer, kind: rock, at: [2, 1] }, { id: inner, kind: rock, at: [3, 1] }, { id: other, kind: rock, at: [0, 2] }]
    jobs:
      [${CHORES}, { id: spare, task: mine, target: other, priority: 7 }, { task: mine, target: outer, priority: 7 },
       { task: mine, target: inner, priority: 7 }, { id: rescue, task: sweep, target: [4, 1], priority: 0 }]
    expect: { jobs: { rescue: { endedAt: { max: 36 } }, spare: { startedAt: { min: 80 } } } }
  `);
});

test('the job that builds a missing facility goes first', () => {
  play(`
    elements: { kiln: {} }
    tasks: { raise: { steps: [{ work: 10 }], outcomes: [{ build: kiln }] }, fire: { steps: [{ hasFacility: kiln }, { work: 10 }] } }
    jobs: [${CHORES}, { task: raise, target: [0, 0], priority: 8 }, { id: fire, task: fire, priority: 1 }]
    expect: { jobs: { fire: { endedAt: 20 } } }
  `);
});

test('so does the job that gives the target the modifier that it needs', () => {
  play(`
    modifiers: { primed: {} }
    tasks: { prime: { steps: [{ work: 10 }], outcomes: [{ addModifier: primed }] }, coat: { steps: [{ hasModifier: primed }, { work: 10 }] } }
    world: { sites: [{ id: door, at: [0, 0] }] }
    jobs: [${CHORES}, { task: prime, target: door, priority: 8 }, { id: coat, task: coat, target: door, priority: 1 }]
    expect: { jobs: { coat: { endedAt: 20 } } }
  `);
});

test('so does an order for what a maker lacks', () => {
  play(`
    items: { grain: {}, loaf: {} }
    elements: { plot: {} }
    tasks:
      reap: { steps: [{ work: 10 }], outcomes: [{ produce: grain }] }
      bake: { auto: true, steps: [{ has: grain }, { work: 10 }], outcomes: [{ produce: loaf }] }
      feast: { steps: [{ has: loaf }, { work: 10 }] }
    world: { elements: [{ kind: plot, at: [0, 0] }] }
    orders: [{ each: { kind: plot }, task: reap, priority: 8 }]
    jobs: [${CHORES}, { id: feast, task: feast, priority: 1 }]
    expect: { jobs: { feast: { endedAt: 30 } } }
  `);
});

test('an idle agent does not spend the share of a job that will be possible', () => {
  play(`
    tasks:
      salvage: { type: wrecking, steps: [{ work: 30 }], outcomes: [{ produce: board }] }
      ramp: { steps: [{ has: board, quantity: 2 }, { work: 10 }] }
    world: { agents: [{ at: [0, 0], allowed: [wrecking] }, { at: [0, 0], allowed: [general] }], stacks: [{ item: board, at: [0, 0] }] }
    jobs: [{ id: ramp, task: ramp, priority: 1 }, { id: patch, task: patch }, { task: salvage }]
    expect: { jobs: { ramp: { endedAt: 40 }, patch: { status: blocked } } }
  `);
});

test.each([
  ['would still be short', 3, ''],
  ['loses the job that it counted on', 2, 'script: [{ when: 5, cancel: salvage }]'],
])('a job that %s hoards nothing', (_, quantity, script) => {
  play(`
    tasks:
      salvage: { type: wrecking, steps: [{ work: 30 }], outcomes: [{ produce: board }] }
      ramp: { steps: [{ has: board, quantity: ${quantity} }, { work: 10 }] }
    world: { agents: [{ at: [0, 0], allowed: [wrecking] }, { at: [0, 0], allowed: [general] }], stacks: [{ item: board, at: [0, 0] }] }
    jobs: [{ id: ramp, task: ramp, priority: 1 }, { id: patch, task: patch }, { id: salvage, task: salvage }]
    ${script}
    expect: { jobs: { patch: { startedAt: { max: 5 } } } }
  `);
});

test('a job that is only waiting for another keeps its share too', () => {
  play(`
    world: { agents: [{ at: [0, 0] }, { at: [0, 0] }], stacks: [{ item: board, at: [0, 0] }] }
    jobs: [{ id: clear, task: sweep }, { id: tower, task: patch, after: [clear], priority: 1 }, { id: fence, task: patch }]
    expect: { jobs: { tower: { status: complete }, fence: { status: blocked } } }
  `);
});

test('materials that are being worked on are not taken', () => {
  play(`
    world: { agents: [{ at: [0, 0] }, { at: [0, 0] }], stacks: [{ item: board, at: [0, 0] }] }
    jobs: [{ id: lesser, task: patch, priority: 9 }]
    script: [{ when: 2, post: { id: urgent, task: patch, priority: 0 } }]
    expect: { jobs: { lesser: { status: complete }, urgent: { status: blocked } } }
  `);
});

test.each([
  ['is taken from a long way to fetch', 100, 12],
  ['is left to finish what is nearly done', 3, 31],
])('an agent who is only fetching %s', (_, away, latest) => {
  const { report } = play(`
    world: { stacks: [{ item: board, at: [${away}, 0] }] }
    jobs: [{ id: lesser, task: patch, target: [0, 0] }]
    script: [{ when: 1, post: { id: urgent, task: sweep, target: [0, 0], priority: 1 } }]
    expect: { totals: { complete: 2 }, jobs: { urgent: { endedAt: { max: ${latest} } } } }
  `);
  expect(report.jobs.urgent.endedAt < report.jobs.lesser.endedAt).toBe(away === 100);
});

test('stock across the map is left there when a job next door will yield the same', () => {
  play(`
    tasks: { salvage: { steps: [{ work: 10 }], outcomes: [{ produce: board }] } }
    world: { stacks: [{ item: board, at: [200, 0] }] }
    jobs: [{ id: patch, task: patch, target: [0, 0] }, { task: salvage, target: [5, 0] }]
    expect: { jobs: { patch: { endedAt: { max: 35 } } } }
  `);
});
