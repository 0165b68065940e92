items:
  saw: { carry: 1, provides: { blade: 0 } }
tasks:
  task-0:
    steps: [{ has: saw }, { hasTool: blade }]
  task-1:
    steps: [{ do: task-0 }]
world:
  agents:
    - { at: [4, 0], speed: 2 }
  stacks:
    - { at: [0, 0], item: saw }
    - { id: stack-2, at: [1, 0], item: saw }
jobs:
  - { task: task-1 }
script:
  - { when: 3, update: { id: stack-2, quantity: 2 } }
until: 590
