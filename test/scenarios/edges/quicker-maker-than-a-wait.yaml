items:
  log: {}
  axe: { provides: { blade: 0 } }
tasks:
  task-0:
    steps: [{ hasTool: blade }, { work: 1 }]
    outcomes: [{ produce: log }]
    auto: true
  task-2:
    steps: [{ has: log }]
  task-3:
    steps: [{ wait: 2 }]
    outcomes: [{ produce: log }]
    auto: true
world:
  agents:
    - { at: [0, 0] }
  stacks:
    - { at: [0, 0], item: axe }
jobs:
  - { task: task-2 }
until: 661
