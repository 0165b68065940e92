items:
  log: {}
modifiers:
  wet: { lasts: 1 }
tasks:
  task-2:
    steps:
      [{ oneOf: [{ steps: [{ has: log, quantity: 2 }, { hasModifier: wet, is: false, on: agent }] }, { steps: [] }] }]
world:
  agents:
    - { at: [0, 0] }
    - { id: agent-3, at: [0, 0], modifiers: [wet] }
  stacks:
    - { at: [0, 0], item: log, quantity: 2 }
jobs:
  - { task: task-2, agent: agent-3 }
orders:
  - { repeat: task-2, times: 1 }
until: 1100
