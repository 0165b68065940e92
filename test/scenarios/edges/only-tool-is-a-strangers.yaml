items:
  log: {}
  board: {}
  axe: {}
resources:
  tree: { yields: { log: 1 }, stock: 1, requires: [{ hasTool: axe }] }
tasks:
  saw-boards:
    auto: true
    steps: [{ has: log }]
    outcomes: [{ produce: board, quantity: 2 }]
  knap-axe:
    auto: true
    outcomes: [{ produce: axe }]
  build-shelf:
    steps: [{ has: board, quantity: 3 }]
world:
  agents:
    - { at: [0, 0], faction: blue }
    - { id: agent-3, at: [0, 0] }
  sites:
    - { id: site-1, at: [0, 1] }
  nodes:
    - { at: [0, 0], owner: agent-3, kind: tree }
    - { at: [0, 0], kind: tree }
jobs:
  - { task: build-shelf, target: site-1, agent: agent-3 }
  - { task: saw-boards }
settings:
  policy: weighted
until: 875
