items:
  log: {}
  axe: {}
resources:
  tree: { yields: { log: 1 }, requires: [{ hasTool: axe }] }
tasks:
  saw-boards:
    steps: [{ has: log }]
  knap-axe:
    auto: true
    outcomes: [{ produce: axe }]
world:
  agents:
    - { at: [0, 0] }
  nodes:
    - { at: [0, 0], kind: tree }
    - { at: [1, 0], kind: tree, lifetime: 2 }
jobs:
  - { task: saw-boards, target: [1, 0] }
until: 793
