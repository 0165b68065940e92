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
    - { at: [0, 0], item: axe, quantity: 2 }
  sites:
    - { id: site-1, at: [0, 0] }
jobs:
  - { task: task-0, target: site-1 }
  - { task: task-0, target: [1, 0] }
script:
  - { when: 1, add: { stacks: [{ at: [1, 0], item: saw }] } }
until: 733
