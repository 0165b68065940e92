items:
  axe: { carry: 1, provides: { blade: 0 } }
  saw: { provides: { blade: 0 } }
tasks:
  task-0:
    steps: [{ has: blade, quantity: 2, where: agent }]
world:
  agents:
    - { at: [0, 0] }
  stacks:
    - { at: [0, 1], item: axe, quantity: 2 }
jobs:
  - { task: task-0 }
script:
  - { when: 1, add: { stacks: [{ at: [0, 0], item: saw }] } }
until: 1320
