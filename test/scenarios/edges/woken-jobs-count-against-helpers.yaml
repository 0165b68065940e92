items:
  log: {}
skills:
  craft: {}
resources:
  tree: { yields: { log: 1 }, requires: [{ hasSkill: craft }] }
tasks:
  task-1:
    steps: [{ has: log, quantity: 2 }]
world:
  agents:
    - { at: [0, 0], skills: { craft: 1 } }
    - { at: [0, 0] }
  sites:
    - { id: site-2, at: [0, 0] }
  nodes:
    - { at: [0, 0], kind: tree }
jobs:
  - { task: task-1 }
  - { task: task-1, target: site-2 }
  - { task: task-1, target: [0, 0] }
until: 951
