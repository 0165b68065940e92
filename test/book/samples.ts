/** A book and a setup that use every field. */
export const fullBook = {
  items: {
    log: { weight: 5, stack: 10, carry: 4 },
    board: {},
    axe: { provides: { blade: 2 } },
    knife: { provides: { blade: 1, axe: 1 } },
    fish: { spoils: { after: '1 d', into: 'rot' } },
    rot: {},
  },
  skills: { carpentry: { levels: [100, 300], xpPerSecond: 2, speedPerLevel: 0.1 } },
  modifiers: { sown: { lasts: '1 h', then: 'ripe' }, ripe: {}, lit: {} },
  elements: { bench: { slots: 2 }, rack: { solid: true, stores: ['blade', 'log'], capacity: 8 } },
  resources: {
    tree: {
      yields: { log: 2 },
      time: '10 s',
      stock: 3,
      lifetime: '2 d',
      slots: 2,
      requires: [{ hasTool: 'blade', level: 2 }],
      respawn: { after: 30, distance: 2, growth: 1 },
      visual: 'oak',
    },
    shoal: { yields: { fish: 1 }, auto: false, collect: 'proximity', radius: 2 },
  },
  needs: { hunger: { lasts: 100, seek: 50, urgent: 20, task: 'eat', fatal: true, whileWorking: false } },
  tasks: {
    eat: {
      steps: [
        { has: 'fish', where: 'agent' },
        { work: 5, restores: { hunger: 5 } },
      ],
      outcomes: [{ satisfy: 'hunger' }],
    },
    saw: {
      auto: true,
      type: 'crafting',
      steps: [
        { hasSkill: 'carpentry' },
        { hasFacility: 'bench', level: 1, modifiers: { lit: false }, within: 5 },
        { has: 'log', quantity: 1, level: 1, consume: true },
        { work: 5, skill: 'carpentry' },
        { wait: 5, hold: 'facility' },
      ],
      outcomes: [
        { produce: 'board', quantity: 3, level: 2, into: 'agent' },
        { produce: 'rot', chance: 0.5 },
      ],
    },
    rack: {
      steps: [
        { targetKind: 'site' },
        { hasModifier: 'ripe', is: false, on: 'target' },
        {
          oneOf: [
            { has: 'board', quantity: 4 },
            { steps: [{ do: 'saw' }], outcomes: [] },
          ],
          choose: 'cheapest',
        },
      ],
      outcomes: [{ build: 'rack' }, { addModifier: 'sown', for: 5 }, { removeModifier: 'lit' }, { visualUpdate: 'up' }],
    },
    raze: { outcomes: [{ destroy: 'target' }] },
  },
};

export const fullSetup = {
  world: {
    map: '....\n.#2.\n....',
    agents: [
      {
        id: 'ada',
        at: [0, 0],
        speed: 2,
        radius: 1,
        carry: 20,
        skills: { carpentry: 1 },
        needs: { hunger: { rate: 2 } },
        holding: { axe: 1 },
        allowed: ['crafting'],
        preferences: { crafting: -1 },
        data: { hat: ['red'] },
      },
    ],
    stacks: [{ id: 'heap', item: 'log', quantity: 3, level: 2, at: [1, 0], owner: 'ada', forbidden: true }],
    sites: [{ id: 'plot', at: [3, 2], modifiers: ['sown'], faction: 'us' }],
    elements: [{ id: 'bench', kind: 'bench', level: 2, at: [9, 9, 1], place: 'cellar', holding: { log: 1 } }],
    nodes: [{ id: 'oak', kind: 'tree', at: [2, 2], stock: 1, lifetime: '1 h' }],
  },
  jobs: [
    { id: 'a', task: 'rack', target: 'plot', agent: 'ada', priority: 1, after: ['b'] },
    { id: 'b', harvest: 'oak' },
    { task: { steps: [{ work: 1 }] }, target: [1, 2] },
  ],
  orders: [
    { id: 'logs', keep: 'log', quantity: 3 },
    { repeat: 'saw', target: 'bench', times: 2 },
    { each: { kind: 'rack', modifiers: { ripe: true } }, task: 'raze', priority: 2 },
  ],
  settings: { policy: 'nearest', handling: '250ms', seed: 7, searchLimit: 10, planningBudget: 5, archive: 0 },
};
