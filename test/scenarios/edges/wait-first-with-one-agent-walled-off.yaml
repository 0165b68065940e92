items:
  log: {}
tasks:
  task-0:
    steps: [{ wait: 0 }, { has: log }]
world:
  map:
    - ..#...#.
    - "##......"
    - ...3...#
  agents:
    - { at: [0, 0] }
  stacks:
    - { at: [3, 0], item: log }
jobs:
  - { id: job-5, task: task-0 }
script:
  - { when: 0, add: { agents: [{ at: [0, 1] }] } }
until: 1415
