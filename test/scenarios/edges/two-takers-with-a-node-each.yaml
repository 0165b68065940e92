items:
  log: {}
resources:
  rock: { yields: { log: 1 }, stock: 1 }
tasks:
  task-0:
    steps: [{ has: log, quantity: 4 }, { has: log, quantity: 2 }]
world:
  agents:
    - { id: agent-1, at: [0, 0] }
    - { id: agent-3, at: [0, 0] }
  stacks:
    - { at: [0, 0], item: log, quantity: 2 }
  nodes:
    - { at: [0, 0], owner: agent-1, kind: rock }
    - { at: [0, 0], owner: agent-3, kind: rock }
    - { at: [0, 0], kind: rock }
    - { at: [0, 0], kind: rock }
jobs:
  - { task: task-0 }
until: 1482
