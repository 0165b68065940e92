modifiers:
  wet: {}
elements:
  wall: { solid: true }
tasks:
  task-0:
    steps: [{ work: 0 }, { wait: 0 }]
    outcomes: [{ build: wall }]
  task-1:
    steps: [{ hasModifier: wet }]
world:
  map:
    - .#......
    - ...#....
    - ....##.#
    - ......#.
  agents:
    - { at: [0, 0] }
jobs:
  - { task: task-1, target: [3, 0] }
orders:
  - { repeat: task-0, target: [2, 0] }
script:
  - { when: 0, post: { task: task-0 } }
until: 579
