items:
  brick: {}
elements:
  wall: { solid: true }
tasks:
  plain:
    steps: [{ work: 3 }]
    outcomes: [{ build: wall }]
  brick:
    steps: [{ has: brick }, { work: 2 }]
    outcomes: [{ build: wall }]
  staged:
    steps: [{ work: 1 }, { wait: 4 }, { has: brick }, { work: 2 }]
    outcomes: [{ build: wall }]
world:
  map:
    - ............
    - ............
    - ............
    - ............
    - ............
    - ............
    - ............
  agents:
    - { id: agent-0, at: [1, 4], carry: 3 }
    - { id: agent-1, at: [4, 4], carry: 3 }
    - { id: agent-2, at: [3, 2], carry: 3 }
    - { id: agent-3, at: [4, 1], carry: 3 }
  stacks:
    - { at: [7, 3], item: brick, quantity: 14 }
jobs:
  - { id: job-0, task: staged, target: [0, 0] }
  - { id: job-1, task: staged, target: [0, 1] }
  - { id: job-2, task: staged, target: [4, 2] }
  - { id: job-3, task: staged, target: [3, 2] }
  - { id: job-4, task: staged, target: [4, 0] }
  - { id: job-5, task: staged, target: [1, 1] }
  - { id: job-6, task: staged, target: [1, 3] }
  - { id: job-7, task: staged, target: [1, 0] }
  - { id: job-8, task: staged, target: [2, 2] }
  - { id: job-9, task: staged, target: [1, 2] }
  - { id: job-10, task: staged, target: [3, 4] }
  - { id: job-11, task: staged, target: [1, 4] }
  - { id: job-12, task: staged, target: [4, 1] }
  - { id: job-13, task: staged, target: [4, 3] }
settings:
  policy: weighted
until: 3000
