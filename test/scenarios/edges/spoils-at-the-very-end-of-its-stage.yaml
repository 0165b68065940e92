items:
  log: {}
  nail: { spoils: { after: 5 } }
resources:
  tree: { yields: { nail: 1 } }
tasks:
  task-0:
    steps: [{ has: log }, { has: nail }]
world:
  agents:
    - { at: [1, 1] }
  stacks:
    - { at: [0, 1], item: log }
  nodes:
    - { at: [0, 0], kind: tree }
jobs:
  - { task: task-0 }
until: 665
