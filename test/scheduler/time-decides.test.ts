import { expect, test } from 'vitest';
import { play, start } from './play';

test('a busy agent is left only as many jobs as it would finish sooner', () => {
  const { report } = play(`
    world: { agents: [{ id: near, at: [0, 0] }, { id: far, at: [60, 0] }] }
    jobs: [${Array.from({ length: 12 }, (_, y) => `{ task: sweep, target: [0, ${y / 10}] }`)}]
    expect: { totals: { complete: 12 }, time: { max: 100 } }
  `);
  expect(report.agents.far.walked).toBeGreaterThan(55);
});

test('a free agent who leaves a job to a busy one takes its own next best', () => {
  play(`
    world: { agents: [{ id: near, at: [0, 0] }, { id: far, at: [100, 0] }] }
    jobs:
      - { id: first, task: sweep, target: [0, 0], priority: 1 }
      - { id: second, task: sweep, target: [2, 0], priority: 1 }
      - { id: local, task: sweep, target: [105, 0] }
    expect: { jobs: { second: { agents: [near], endedAt: 22 }, local: { agents: [far], endedAt: 15 } } }
  `);
});

test('a tool that is in use nearby is waited for, and one across the map is not fetched', () => {
  play(`
    items: { rake: {} }
    tasks:
      weed: { type: farming, steps: [{ hasTool: rake }, { work: 10 }] }
      tidy: { type: cleaning, steps: [{ hasTool: rake }, { work: 10 }] }
    world:
      agents: [{ id: ada, at: [0, 0], allowed: [farming], holding: { rake: 1 } }, { id: bo, at: [1, 0], allowed: [cleaning] }]
      stacks: [{ item: rake, at: [200, 0] }]
    jobs: [{ task: weed, target: [0, 0] }, { task: tidy, target: [1, 0] }]
    expect: { totals: { complete: 2 }, time: { max: 25 } }
  `);
});

test('a node that is soon free is waited for', () => {
  play(`
    items: { ore: {} }
    resources: { seam: { yields: { ore: 1 }, time: 30 } }
    tasks: { assay: { steps: [{ has: ore }, { work: 1 }] } }
    world:
      agents: [{ at: [0, 0] }, { at: [0, 0] }]
      nodes: [{ kind: seam, at: [2, 0] }, { kind: seam, at: [150, 0] }]
    jobs: [{ task: assay, target: [0, 0] }, { task: assay, target: [0, 1] }]
    expect: { totals: { complete: 2, walked: { max: 20 } }, time: { max: 70 } }
  `);
});

test('a facility that is busy for long is not waited for', () => {
  play(`
    elements: { kiln: {} }
    tasks: { fire: { steps: [{ hasFacility: kiln }, { work: 300 }] } }
    world:
      agents: [{ at: [0, 0] }, { at: [0, 0] }]
      elements: [{ kind: kiln, at: [2, 0] }, { kind: kiln, at: [40, 0] }]
    jobs: [{ task: fire }, { task: fire }]
    expect: { time: 340 }
  `);
});

test('a facility is used by someone beside it while another is still on the way', () => {
  play(`
    elements: { kiln: {} }
    tasks: { fire: { steps: [{ hasFacility: kiln }, { work: 30 }] } }
    world:
      agents: [{ id: far, at: [100, 0] }, { id: near, at: [1, 0] }]
      elements: [{ kind: kiln, at: [0, 0] }]
    jobs: [{ id: a, task: fire, agent: far }]
    script: [{ when: 5, post: { id: b, task: fire } }]
    expect: { jobs: { b: { endedAt: 36 }, a: { endedAt: 130 } } }
  `);
});

test('agents set out together for a node with one slot, and take turns at it', () => {
  const { heard } = play(`
    items: { ore: {} }
    resources: { seam: { yields: { ore: 1 }, time: 10 } }
    world:
      agents: [{ id: a, at: [80, 0] }, { id: b, at: [0, 80] }, { id: c, at: [-80, 0] }]
      nodes: [{ id: seam, kind: seam, at: [0, 0] }]
    jobs: [{ harvest: seam, agent: a }, { harvest: seam, agent: b }, { harvest: seam, agent: c }]
    expect: { time: 110, reserved: 0 }
  `);
  expect(heard('state').flatMap(({ to, time }) => (to === 'working' ? time : []))).toEqual([80, 90, 100]);
});

test('a facility and its materials are chosen together', () => {
  play(`
    items: { clay: {} }
    elements: { wheel: {} }
    tasks: { pot: { steps: [{ has: clay }, { hasFacility: wheel }, { work: 10 }] } }
    world:
      elements: [{ kind: wheel, at: [-5, 0] }, { kind: wheel, at: [52, 0] }]
      stacks: [{ item: clay, at: [50, 0] }]
    jobs: [{ task: pot }]
    expect: { time: 62 }
  `);
});

test('the only one who can do a lesser job leaves a more urgent one to a colleague', () => {
  play(`
    skills: { surgery: {} }
    tasks: { operate: { steps: [{ hasSkill: surgery }, { work: 100 }] }, bandage: { steps: [{ work: 100 }] } }
    world: { agents: [{ id: surgeon, at: [0, 0], skills: { surgery: 1 } }, { id: junior, at: [8, 0] }] }
    jobs: [{ id: bandage, task: bandage, target: [0, 0], priority: 2 }, { id: operate, task: operate, target: [3, 0] }]
    expect: { jobs: { bandage: { agents: [junior] }, operate: { endedAt: 103 } } }
  `);
});

test('the only one who is allowed a type of work is not spent on another', () => {
  play(`
    tasks: { stew: { type: cooking, steps: [{ work: 100 }] }, mop: { steps: [{ work: 100 }] } }
    world: { agents: [{ id: cook, at: [0, 0] }, { id: maid, at: [4, 0], allowed: [general] }] }
    jobs: [{ task: mop, target: [0, 0] }, { task: stew, target: [2, 0] }]
    expect: { time: 104 }
  `);
});

test('of two stacks of one item, the one that will spoil sooner is worth a short detour', () => {
  play(`
    items: { fish: { spoils: { after: 100 } } }
    tasks: { gut: { steps: [{ has: fish }, { work: 1 }] } }
    world: { stacks: [{ item: fish, at: [6, 0] }] }
    script: [{ when: 80, add: { stacks: [{ item: fish, at: [4, 0] }] } }, { when: 80, post: { task: gut, target: [0, 0] } }]
    until: 150
    expect: { totals: { complete: 1 }, items: { fish: 1 } }
  `);
});

test.each([
  ['under half as long', 200, 1],
  ['more than half as long', 20, 0],
])('stock is left where it is only if making takes %s', (_, away, left) => {
  play(`
    items: { clay: {}, brick: {} }
    tasks:
      mould: { auto: true, steps: [{ has: clay }, { work: 25 }], outcomes: [{ produce: brick }] }
      lay: { steps: [{ has: brick }, { work: 5 }] }
    world: { stacks: [{ item: clay, at: [1, 0] }, { item: brick, at: [${away}, 0] }] }
    jobs: [{ task: lay, target: [0, 0] }]
    expect: { totals: { complete: 1 }, items: { brick: ${left} } }
  `);
});

test('skills and levels that no task asks about change no event', () => {
  const eventsWith = (skills, level) => {
    const { heard } = play(`
      skills: { song: {} }
      world:
        agents: [${[0, 1, 2].map((n) => `{ id: a${n}, at: [${n * 7}, 0], skills: { song: ${skills(n)} } }`)}]
        stacks: [${[0, 1, 2, 3, 4, 5].map((n) => `{ item: board, at: [${n * 3}, 9], level: ${level(n)} }`)}]
      jobs: [${[0, 1, 2, 3, 4, 5].map((n) => `{ task: patch, target: [${n * 4}, 30] }`)}]
    `);
    return heard('state');
  };
  expect(
    eventsWith(
      (n) => n + 1,
      (n) => 9 - n,
    ),
  ).toEqual(
    eventsWith(
      () => 1,
      () => 1,
    ),
  );
});

test('a task given in place can ask about a level that the book does not, and planning it changes nothing', () => {
  const sim = start(`
    skills: { song: {} }
    world:
      agents: [{ id: ada, at: [0, 0], skills: { song: 1 } }, { id: bo, at: [9, 0], skills: { song: 4 } }]
      stacks: [{ item: board, at: [1, 0] }, { id: fine, item: board, level: 7, at: [20, 0] }]
  `);
  const job = { task: { steps: [{ hasSkill: 'song', level: 3 }, { has: 'board', level: 5 }, { work: 1 }] } };
  const before = JSON.stringify(sim.save());
  expect(sim.plan(job).plan).toMatchObject({ agent: 'bo', stages: [{ materials: [{ stack: 'fine' }] }] });
  expect(JSON.stringify(sim.save())).toBe(before);
  const id = sim.post(job);
  sim.run();
  expect([sim.job(id).agents, sim.stacks().map(({ level }) => level)]).toEqual([['bo'], [1]]);
});

test('stacks of different levels are not merged in a store', () => {
  const { sim } = play(`
    elements: { rack: { stores: [board] } }
    world: { elements: [{ kind: rack, at: [5, 0] }], stacks: [{ item: board, at: [0, 0], level: 2 }, { item: board, at: [0, 0] }] }
  `);
  expect(
    sim
      .stacks()
      .map(({ level, quantity }) => [level, quantity])
      .sort(),
  ).toEqual([
    [1, 1],
    [2, 1],
  ]);
});
