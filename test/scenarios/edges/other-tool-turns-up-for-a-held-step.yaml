items:
  axe: { provides: { blade: 0 } }
  saw: { provides: { blade: 0 } }
tasks:
  task-1:
    steps: [{ oneOf: [{ steps: [{ has: blade, quantity: 2, consume: false }, { has: saw }] }] }]
  task-2:
    steps: [{ do: task-1 }]
  task-3:
    steps: [{ steps: [], outcomes: [{ produce: axe }] }]
world:
  agents:
    - { at: [0, 0] }
jobs:
  - { task: task-3 }
script:
  - { when: 0, post: { task: task-2 } }
  - { when: 0, add: { stacks: [{ at: [0, 0], item: saw, quantity: 2 }] } }
until: 1640
