items:
  log: {}
  nail: { spoils: { after: 9 } }
resources:
  tree: { yields: { nail: 1 } }
tasks:
  task-0:
    steps: [{ has: log, consume: false }, { has: nail }]
world:
  map:
    - "##.....#"
    - ......##
  agents:
    - { at: [1, 0] }
    - { at: [0, 0] }
  stacks:
    - { at: [0, 0], item: nail, quantity: 2 }
    - { at: [0, 0], item: log, quantity: 2 }
  sites:
    - { id: site-1, at: [1, 0] }
  nodes:
    - { at: [1, 0], kind: tree }
jobs:
  - { task: task-0, target: site-1 }
  - { task: task-0, target: [1, 0] }
until: 665
