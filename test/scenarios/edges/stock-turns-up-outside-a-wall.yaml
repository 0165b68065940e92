items:
  log: {}
elements:
  wall: { solid: true }
  bench: {}
tasks:
  task-0:
    steps: [{ has: log, quantity: 3 }]
  task-2:
    outcomes: [{ build: wall }]
world:
  map:
    - ....3...
    - ........
    - ..#.#3..
    - "#.....#."
    - .#..#...
    - ....#.3#
  agents:
    - { at: [0, 0] }
  stacks:
    - { at: [0, 4], item: log }
    - { at: [0, 0], item: log, quantity: 2 }
  elements:
    - { id: element-1, at: [0, 5], kind: bench }
jobs:
  - { id: job-2, task: task-0 }
  - { task: task-2, target: element-1 }
script:
  - { when: 0, pause: job-2 }
  - { when: 1, add: { stacks: [{ at: [0, 0], item: log }] } }
until: 868
