items:
  nail: {}
  axe: { spoils: { after: 7 } }
  saw: { carry: 1 }
resources:
  tree: { yields: { axe: 3 }, requires: [{ has: nail }] }
  rock: { yields: { axe: 1 }, stock: 1 }
tasks:
  task-2:
    steps: [{ has: saw, quantity: 2 }, { has: axe, quantity: 4, where: agent }]
world:
  agents:
    - { at: [0, 0] }
  stacks:
    - { at: [3, 0], item: saw, quantity: 2 }
  nodes:
    - { at: [2, 0], kind: tree }
    - { id: node-2, at: [0, 0], kind: rock }
jobs:
  - { harvest: node-2 }
  - { task: task-2 }
settings:
  handling: 0
script:
  - { when: 0, add: { stacks: [{ at: [4, 0], item: nail, quantity: 2 }] } }
  - { when: 1, post: { task: task-2 } }
until: 1009
