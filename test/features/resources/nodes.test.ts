import type { Respawn } from 'taskwright';
import { expect, test } from 'vitest';
import { play, start } from '../../scheduler/play';

const BUSH =
  'resources: { bush: { yields: { ration: 1 }, lifetime: 10, respawn: { after: 5, distance: 3, growth: 2 } } }';

test('only a harvest job touches a node that is not auto', () => {
  const { sim } = play(`
    resources: { tree: { yields: { board: 2 }, time: 5, stock: 3, auto: false } }
    world: { nodes: [{ id: n, kind: tree, at: [4, 0] }] }
    jobs: [{ id: j, task: patch }]
    script: [{ when: 20, post: { id: fell, harvest: n } }]
    expect: { jobs: { fell: { endedAt: 29 }, j: { endedAt: 39 } }, items: { board: 1 }, nodes: { tree: 1 } }
  `);
  expect(sim.collected()).toEqual({ tree: 1 });
});

test('a node sets its own stock and lifetime', () => {
  play(`
    resources: { rock: { yields: { stone: 1 }, time: 5, stock: 1, lifetime: 5 } }
    world: { nodes: [{ kind: rock, at: [0, 0], stock: 3, lifetime: 100 }] }
    jobs: [{ id: j, task: { steps: [{ has: stone, quantity: 3 }] } }]
    expect: { jobs: { j: { endedAt: 15 } }, nodes: { rock: 0 } }
  `);
});

test('no plan counts on a node that will go in the middle of a harvest', () => {
  play(`
    resources: { rock: { yields: { stone: 1 }, time: 10, lifetime: 15 } }
    world: { nodes: [{ kind: rock, at: [0, 0] }] }
    jobs: [{ id: j, task: { steps: [{ has: stone, quantity: 2 }] } }]
    expect: { jobs: { j: { status: blocked } }, totals: { worked: 0 } }
  `);
});

test('as many work a node at once as it has slots', () => {
  play(`
    resources: { rock: { yields: { stone: 1 }, time: 10, slots: 2 } }
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }, { id: cy, at: [0, 0] }]
      nodes: [{ id: n, kind: rock, at: [0, 0] }]
    jobs: [{ id: a, harvest: n }, { id: b, harvest: n }, { id: c, harvest: n }]
    expect: { jobs: { b: { endedAt: 10 }, c: { endedAt: 20 } }, items: { stone: 3 } }
  `);
});

test('the second harvest job on a spent node fails', () => {
  play(`
    resources: { rock: { yields: { stone: 1 }, time: 10, stock: 1 } }
    world: { nodes: [{ id: n, kind: rock, at: [0, 0] }] }
    jobs: [{ id: a, harvest: n }, { id: b, harvest: n }]
    expect: { jobs: { a: { status: complete }, b: { status: failed, reason: { code: target-gone } } } }
  `);
});

test('a node may require a modifier of itself', () => {
  play(`
    resources: { bush: { yields: { board: 1 }, requires: [{ hasModifier: wet, is: false }] } }
    world: { nodes: [{ kind: bush, at: [1, 0], modifiers: [painted, wet] }, { kind: bush, at: [9, 0] }] }
    jobs: [{ id: j, task: patch }]
    expect: { jobs: { j: { endedAt: 19 } } }
  `);
});

test('the host can read whether a node waits for inputs or is worked', () => {
  const sim = start(`
    resources: { kiln: { yields: { stone: 1 }, time: 10, requires: [{ has: log }] } }
    world: { nodes: [{ id: n, kind: kiln, at: [5, 0] }], stacks: [{ item: log, at: [0, 0] }] }
    jobs: [{ harvest: n }]
  `);
  const activityAt = (time: number) => {
    sim.run(time);
    return sim.nodes()[0].activity;
  };
  expect([2, 8, 20].map(activityAt)).toEqual(['waiting', 'worked', 'idle']);
});

test('a node comes back further off each time', () => {
  const { heard } = play(`
    ${BUSH}
    world: { nodes: [{ kind: bush, at: [0, 0] }] }
    until: 31
  `);
  const [first, second] = heard('added').filter(({ time }) => time > 0);
  expect([first.time, second.time]).toEqual([15, 30]);
  expect(Math.hypot(...first.at)).toBeCloseTo(3);
  expect(Math.hypot(second.at[0] - first.at[0], second.at[1] - first.at[1])).toBeCloseTo(5);
});

test('a game places respawns itself', () => {
  const placeRespawn = ({ from, distance }: Respawn) => [from[0] + distance, 7];
  const { sim } = play(
    `
    ${BUSH}
    world: { nodes: [{ kind: bush, at: [0, 0] }] }
    until: 31
  `,
    { placeRespawn },
  );
  expect(sim.nodes()).toMatchObject([{ at: [8, 7] }]);
});

test('an expiry rule refuses a collector, and hears of collections and departures', () => {
  const log: string[] = [];
  const rock = {
    allows: (_node: string, agent: string) => agent === 'bo',
    collected: (node: string, agent: string) => void log.push(`${agent} collected ${node}`),
    left: (node: string, agent: string) => log.push(`${agent} left ${node}`) > 0,
  };
  play(
    `
    resources: { rock: { yields: { stone: 1 }, time: 5 } }
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [9, 0] }], nodes: [{ id: n, kind: rock, at: [0, 0] }] }
    jobs: [{ id: j, harvest: n }]
    expect: { jobs: { j: { agents: [bo], endedAt: 14 } }, nodes: { rock: 0 } }
  `,
    { expiry: { rock } },
  );
  expect(log).toEqual(['bo collected n', 'bo left n']);
});

test('an agent collects in passing only while she holds the inputs', () => {
  play(`
    resources: { stall: { yields: { ration: 1 }, collect: proximity, radius: 1, requires: [{ has: coin }] } }
    world:
      agents: [{ id: ada, at: [0, 0], holding: { coin: 1 } }]
      nodes: [{ kind: stall, at: [5, 0] }, { kind: stall, at: [10, 0] }]
    jobs: [{ id: j, task: sweep, target: [20, 0] }]
    script: [{ when: 4, expect: { agents: { ada: { holding: { ration: 1 } } } } }]
    expect: { jobs: { j: { startedAt: 20 } }, items: { ration: 1, coin: 0 } }
  `);
});

test('the radius of the agent adds to the reach, and each visit collects once', () => {
  play(`
    settings: { policy: oldest }
    resources: { well: { yields: { ration: 1 }, collect: proximity, radius: 1 } }
    world: { agents: [{ id: ada, at: [0, 0], radius: 1.5 }], nodes: [{ kind: well, at: [10, 2] }] }
    jobs: [{ task: sweep, target: [20, 0] }, { task: dig, target: [10, 0] }]
    expect: { agents: { ada: { holding: { ration: 2 } } } }
  `);
});

test('agents in reach collect one at a time', () => {
  play(`
    resources: { well: { yields: { ration: 1 }, collect: proximity, radius: 1, time: 10 } }
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }], nodes: [{ kind: well, at: [0, 0] }] }
    script: [{ when: 15, expect: { items: { ration: 1 } } }]
    expect: { time: 20, agents: { ada: { holding: { ration: 1 } }, bo: { holding: { ration: 1 } } } }
  `);
});

test('a plan seeks out a node that is collected in passing', () => {
  play(`
    resources: { driftwood: { yields: { board: 1 }, collect: proximity, radius: 2, stock: 1 } }
    world: { nodes: [{ kind: driftwood, at: [10, 0] }] }
    jobs: [{ id: j, task: patch, target: [0, 0] }]
    expect: { jobs: { j: { endedAt: { min: 26, max: 30 } } }, items: { board: 0 }, nodes: { driftwood: 0 } }
  `);
});

test('a node that is lost on the way is replaced by another', () => {
  play(`
    resources: { tree: { yields: { board: 1 }, time: 5, stock: 1 } }
    world: { nodes: [{ id: n, kind: tree, at: [10, 0] }, { kind: tree, at: [-15, 0] }] }
    jobs: [{ id: j, task: patch }]
    script: [{ when: 5, remove: n }]
    expect: { jobs: { j: { endedAt: 40 } } }
  `);
});
