items:
  log: {}
elements:
  oven: {}
tasks:
  task-0:
    steps: [{ has: log }, { has: log, quantity: 2 }]
  task-1:
    steps: [{ hasFacility: oven }, { work: 3 }]
    outcomes: [{ produce: log }]
    auto: true
world:
  agents:
    - { at: [0, 0] }
    - { at: [0, 0] }
    - { at: [0, 0] }
  elements:
    - { at: [0, 0], kind: oven }
jobs:
  - { task: task-0 }
script:
  - { when: 0, add: { stacks: [{ id: stack-3, at: [0, 0], item: log }] } }
  - { when: 0, post: { task: task-0, target: stack-3 } }
until: 1167
