items:
  log: {}
skills:
  craft: {}
elements:
  shelf: { stores: [log] }
tasks:
  task-0:
    steps: [{ oneOf: [{ steps: [{ hasSkill: craft }] }] }, { has: log, quantity: 2 }, { work: 5 }]
  task-1:
    steps: [{ do: task-0 }]
    outcomes: [{ build: shelf }]
world:
  agents:
    - { at: [0, 0], skills: { craft: 1 } }
    - { at: [0, 0], carry: 2 }
  sites:
    - { id: site-1, at: [0, 1] }
jobs:
  - { task: task-0, target: [0, 1] }
  - { task: task-0, target: site-1 }
  - { task: task-1 }
settings:
  policy: nearest
script:
  - { when: 0, add: { stacks: [{ at: [0, 0], item: log, quantity: 8 }] } }
  - { when: 0, post: { task: task-1, target: [0, 0] } }
until: 1977
