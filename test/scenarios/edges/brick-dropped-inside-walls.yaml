items: { brick: {} }
elements: { wall: { solid: true } }
tasks:
  staged:
    steps: [{ work: 1 }, { wait: 4 }, { has: brick }, { work: 2 }]
    outcomes: [{ build: wall }]
world:
  map: [............, ............, ............, ............, ............, ............, ............]
  agents:
    - { id: agent-0, at: [3, 0], carry: 3 }
    - { id: agent-1, at: [0, 1], carry: 3 }
    - { id: agent-2, at: [0, 1], carry: 3 }
  stacks: [{ at: [7, 3], item: brick, quantity: 7 }]
jobs:
  - { id: job-0, task: staged, target: [0, 3] }
  - { id: job-1, task: staged, target: [0, 1] }
  - { id: job-2, task: staged, target: [2, 0] }
  - { id: job-3, task: staged, target: [1, 2] }
  - { id: job-4, task: staged, target: [1, 0] }
  - { id: job-5, task: staged, target: [1, 1] }
  - { id: job-6, task: staged, target: [2, 2] }
until: 3000
