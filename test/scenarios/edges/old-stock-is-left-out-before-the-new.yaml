items:
  saw: { provides: { blade: 0 }, spoils: { after: 5 } }
elements:
  oven: {}
resources:
  rock: { yields: {} }
tasks:
  task-0:
    steps: [{ has: blade, quantity: 2 }, { has: saw }]
  task-1:
    outcomes: [{ produce: saw, quantity: 2 }]
    auto: true
  task-2:
    steps: [{ steps: [{ hasTool: blade }] }]
world:
  agents:
    - { at: [0, 2] }
  elements:
    - { id: element-3, at: [0, 0], kind: oven }
  nodes:
    - { id: node-2, at: [0, 1], kind: rock }
jobs:
  - { task: task-2, target: node-2 }
script:
  - { when: 0, post: { task: task-0, target: element-3 } }
  - { when: 3, add: { sites: [{ at: [9, 9] }] } }
until: 795
