# One job, "build a house", and nothing in stock. The planner works out the tools, the felling and the sawing, and
# shares the branches between two settlers.
items:
  stick: {}
  flint: {}
  clay: {}
  log: { weight: 10 }
  board: { weight: 2 }
  brick: { weight: 2 }
  flint-axe: { provides: { axe: 1 } }
  flint-saw: { provides: { saw: 1 } }
elements:
  firepit: {}
  house: {}
resources:
  thicket: { yields: { stick: 2 }, time: 10 s }
  scree: { yields: { flint: 1 }, time: 15 s }
  clay-bank: { yields: { clay: 2 }, time: 20 s }
  tree: { yields: { log: 1 }, time: 1 minute, stock: 1, requires: [{ hasTool: axe }] }

tasks:
  knap-axe:
    auto: true
    steps: [{ has: flint }, { has: stick }, { work: 30 s }]
    outcomes: [{ produce: flint-axe }]
  knap-saw:
    auto: true
    steps: [{ has: flint, quantity: 2 }, { has: stick }, { work: 45 s }]
    outcomes: [{ produce: flint-saw }]
  saw-boards:
    auto: true
    steps: [{ has: log }, { hasTool: saw }, { work: 40 s }]
    outcomes: [{ produce: board, quantity: 4 }]
  fire-bricks:
    auto: true
    steps: [{ hasFacility: firepit }, { has: clay, quantity: 4 }, { has: log }, { work: 2 minutes }]
    outcomes: [{ produce: brick, quantity: 8 }]

  build-house:
    steps: [{ do: lay-hearth }, { do: raise-walls }]
    outcomes: [{ build: house }]
  lay-hearth:
    steps: [{ has: brick, quantity: 8 }, { work: 3 minutes }]
    outcomes: [{ visualUpdate: hearth }]
  raise-walls:
    steps: [{ has: board, quantity: 10 }, { hasTool: axe }, { work: 5 minutes }]
    outcomes: [{ visualUpdate: walls }]

world:
  agents:
    - { id: ada, at: [0, 0], carry: 30 }
    - { id: bo, at: [2, 0], carry: 30 }
  sites: [{ id: home, at: [0, 5] }]
  elements: [{ kind: firepit, at: [4, 5] }]
  nodes:
    - { kind: thicket, at: [-6, 0] }
    - { kind: scree, at: [8, -3] }
    - { kind: clay-bank, at: [12, 9] }
    - { kind: tree, at: [-8, 8] }
    - { kind: tree, at: [-9, 10] }
    - { kind: tree, at: [-11, 7] }
    - { kind: tree, at: [-12, 11] }
    - { kind: tree, at: [-15, 9] }
jobs:
  - { id: house, task: build-house, target: home }

# Four trees fall: one fires the bricks, and three give the twelve boards of which ten are used.
expect:
  jobs: { house: { status: complete } }
  elements: { home: { kind: house, visuals: [hearth, walls] } }
  items: { flint-axe: 1, flint-saw: 1, board: 2, log: 0, brick: 0, clay: 0, flint: 0, stick: 0 }
  nodes: { tree: 1 }
  totals: { worked: 1130 }
  reserved: 0
