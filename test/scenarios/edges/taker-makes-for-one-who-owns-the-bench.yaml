items:
  log: {}
  axe: {}
elements:
  sawbench: {}
resources:
  tree: { yields: { log: 1 }, requires: [{ hasTool: axe }] }
tasks:
  saw-boards:
    steps: [{ hasFacility: sawbench }, { has: log }]
world:
  agents:
    - { id: agent-1, at: [0, 0] }
    - { at: [0, 0], faction: blue }
  stacks:
    - { at: [0, 0], faction: blue, item: axe }
  elements:
    - { at: [0, 0], owner: agent-1, kind: sawbench }
  nodes:
    - { at: [0, 0], kind: tree }
jobs:
  - { task: saw-boards }
until: 695
