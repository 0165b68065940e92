import { createSimulation, defineBook } from 'taskwright';
import { expect, test } from 'vitest';
import { play, start } from '../scheduler/play';

test('a later step sees what an earlier outcome makes', () => {
  play(`
    tasks:
      chip: { steps: [{ work: 5 }], outcomes: [{ produce: stone, quantity: 2 }] }
    jobs: [{ id: j, task: { steps: [{ do: chip }, { has: stone, quantity: 2 }, { work: 5 }] } }]
    expect: { jobs: { j: { endedAt: 10 } }, items: { stone: 0 } }
  `);
});

test('a later step sees what an earlier outcome builds', () => {
  play(`
    tasks:
      erect: { steps: [{ work: 5 }], outcomes: [{ build: forge }] }
    jobs: [{ id: j, target: [3, 0], task: { steps: [{ do: erect }, { targetKind: forge }, { do: smith }] } }]
    expect: { jobs: { j: { endedAt: 18 } } }
  `);
});

test('a job that would spoil its own later step never starts', () => {
  play(`
    tasks:
      paint: { steps: [{ work: 5 }], outcomes: [{ addModifier: painted }] }
    jobs: [{ id: j, target: [0, 0], task: { steps: [{ do: paint }, { hasModifier: painted, is: false }, { work: 5 }] } }]
    expect: { jobs: { j: { status: blocked, startedAt: null, reason: { code: modifier, name: painted } } } }
  `);
});

test('a job never starts if a modifier will have worn off before the stage that needs it', () => {
  play(`
    world: { sites: [{ id: x, at: [0, 0], modifiers: [wet] }] }
    jobs: [{ id: j, target: x, task: { steps: [{ work: 100 }, { hasModifier: wet }, { work: 5 }] } }]
    expect: { jobs: { j: { status: blocked, startedAt: null } } }
  `);
});

test('a job waits along a chain of modifiers, with its agent free', () => {
  play(`
    modifiers: { sown: { lasts: 20, then: sprouted }, sprouted: { lasts: 30, then: ripe }, ripe: {} }
    tasks:
      sow: { steps: [{ work: 5 }], outcomes: [{ addModifier: sown }] }
      grow: { steps: [{ do: sow }, { hasModifier: ripe }, { work: 5 }], outcomes: [{ removeModifier: ripe }] }
    world: { sites: [{ id: x, at: [0, 0] }] }
    jobs: [{ id: j, task: grow, target: x }]
    script:
      - { when: 24, expect: { elements: { x: { modifiers: [sown] } }, agents: { ada: { state: idling } } } }
      - { when: 25, expect: { elements: { x: { modifiers: [sprouted] } }, jobs: { j: { status: blocked } } } }
    expect: { jobs: { j: { endedAt: 60 } }, elements: { x: { modifiers: [] } } }
  `);
});

test('a job does not start unless someone can do its last stage', () => {
  play(`
    jobs: [{ id: j, task: { steps: [{ work: 5 }, { hasSkill: masonry }, { work: 5 }] } }]
    script: [{ when: 20, add: { agents: [{ id: bo, at: [0, 0], skills: { masonry: 1 } }] } }]
    expect: { jobs: { j: { startedAt: 20, endedAt: 30 } } }
  `);
});

test('a wait holds neither agent nor tool, but keeps the materials of later stages', () => {
  play(`
    tasks:
      glue: { steps: [{ hasTool: hammer }, { work: 5 }, { wait: 50 }, { has: board }, { work: 5 }] }
    world: { stacks: [{ item: hammer, at: [0, 0] }, { item: board, at: [0, 0] }] }
    jobs: [{ id: glue, task: glue }, { id: tap, task: tap }, { id: patch, task: patch }]
    expect: { jobs: { glue: { endedAt: 60 }, tap: { endedAt: 15 }, patch: { status: blocked } } }
  `);
});

test('a wait without hold gives up the facility', () => {
  play(`
    tasks:
      cast: { steps: [{ do: smith }, { wait: 50 }, { do: smith }] }
    world: { elements: [{ kind: forge, at: [0, 0] }] }
    jobs: [{ id: a, task: cast }, { id: b, task: cast }]
    expect: { jobs: { a: { endedAt: 70 }, b: { endedAt: 80 } } }
  `);
});

test('after a wait with hold the job goes back to the same facility, though another is nearer', () => {
  play(`
    tasks:
      cast: { steps: [{ hasFacility: forge }, { work: 10 }, { wait: 50, hold: facility }, { do: smith }] }
    world: { elements: [{ kind: forge, at: [0, 0] }, { kind: forge, at: [20, 0] }] }
    jobs: [{ id: a, task: cast }, { id: away, task: sweep, target: [20, 0] }]
    expect: { jobs: { a: { endedAt: 90 } }, agents: { ada: { at: [0, 0] } } }
  `);
});

test('a job that only waits needs no agent', () => {
  play(`
    world: { agents: [] }
    jobs: [{ id: j, task: { steps: [{ wait: 30 }], outcomes: [{ produce: coin }] }, target: [1, 1] }]
    expect: { jobs: { j: { status: complete, endedAt: 30, agents: [] } }, items: { coin: 1 } }
  `);
});

test('a plan changes nothing, and takes the time that it predicted', () => {
  const sim = start(`
    settings: { handling: 1 }
    world:
      agents: [{ id: ada, at: [0, 0], speed: 2, carry: 4 }]
      stacks: [{ item: board, quantity: 4, at: [4, 0] }]
  `);
  const job = { task: 'build-shelf', target: [10, 0] };
  const before = sim.report();
  // 2 s to the boards, three walks of 3 s, two Pickings, two Deliverings and 10 s of work.
  expect(sim.plan(job)).toMatchObject({ ok: true, plan: { duration: 25, work: 10, agent: 'ada' } });
  expect(sim.report()).toEqual(before);
  const id = sim.post(job);
  sim.run();
  expect(sim.job(id)?.endedAt).toBe(25);
});

test('a forge that goes out is replaced at that moment, and work done is kept', () => {
  play(`
    world:
      elements: [{ id: a, kind: forge, at: [0, 0], modifiers: [lit] }, { kind: forge, at: [7, 0], modifiers: [lit] }]
    jobs: [{ id: j, task: { steps: [{ hasFacility: forge, modifiers: { lit: true } }, { work: 10 }] } }]
    script: [{ when: 4, update: { id: a, modifiers: [] } }]
    expect: { jobs: { j: { endedAt: 17 } }, totals: { worked: 10 } }
  `);
});

test('work stops while the target has a modifier that it must not have', () => {
  play(`
    world: { sites: [{ id: x, at: [0, 0] }] }
    jobs: [{ id: j, target: x, task: { steps: [{ hasModifier: wet, is: false }, { work: 10 }] } }]
    script: [{ when: 4, update: { id: x, modifiers: [wet] } }]
    expect: { jobs: { j: { endedAt: 70 } }, totals: { worked: 10 } }
  `);
});

test('a stack that shrinks is made up from another', () => {
  play(`
    world: { stacks: [{ id: s, item: board, quantity: 4, at: [5, 0] }, { item: board, quantity: 4, at: [12, 0] }] }
    jobs: [{ id: j, task: build-shelf, target: [10, 0] }]
    script: [{ when: 2, update: { id: s, quantity: 1 } }]
    expect: { jobs: { j: { endedAt: 24 } }, items: { board: 1 } }
  `);
});

test('an idle holder gives up a tool that another agent needs', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [6, 0], holding: { hammer: 1 } }] }
    jobs: [{ id: j, task: tap, agent: ada, target: [0, 0] }]
    expect: { jobs: { j: { endedAt: 22 } }, agents: { ada: { holding: { hammer: 1 } } } }
  `);
});

test('a busy holder gives up a tool that its own job does not need', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [6, 0], holding: { hammer: 1 } }] }
    jobs: [{ id: dig, task: dig, agent: bo }, { id: j, task: tap, agent: ada, target: [0, 0] }]
    expect: { jobs: { j: { endedAt: 22 }, dig: { endedAt: 100 } } }
  `);
});

test('a carried tool does not stop its holder from lifting a load', () => {
  play(`
    world:
      agents: [{ id: ada, at: [0, 0], carry: 2, holding: { hammer: 1 } }]
      stacks: [{ item: board, at: [2, 0] }]
    jobs: [{ id: j, task: patch, target: [5, 0] }]
    expect: { jobs: { j: { endedAt: 15 } }, items: { hammer: 1 } }
  `);
});

test('a tool and a load that are too heavy together go in two trips', () => {
  play(`
    world:
      agents: [{ id: ada, at: [0, 0], carry: 2 }]
      stacks: [{ item: board, at: [0, 0] }, { item: hammer, at: [0, 0] }]
    jobs: [{ id: j, target: [5, 0], task: { steps: [{ hasTool: hammer }, { has: board }, { work: 10 }] } }]
    expect: { jobs: { j: { endedAt: 25 } } }
  `);
});

test('a plan is exact where a step could use either of two things that one stage makes', () => {
  const sim = createSimulation({
    book: defineBook({ items: { wool: { provides: { soft: 1 } }, down: { provides: { soft: 1 } } } }),
    world: { agents: [{ id: 'ada', at: [0, 0] }] },
  });
  const shear = { steps: [{ work: 1 }], outcomes: [{ produce: 'down' }, { produce: 'wool', quantity: 3 }] };
  const job = { task: { steps: [shear, { has: 'soft', quantity: 2 }, { work: 1 }] }, target: [0, 0] };
  const { plan } = sim.plan(job);
  const id = sim.post(job);
  sim.run();
  expect(sim.job(id).endedAt).toBe(plan.duration);
});
