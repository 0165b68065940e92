items:
  axe: { weight: 2, provides: { blade: 0 } }
  saw: { provides: { blade: 0 } }
modifiers:
  lit: {}
elements:
  oven: {}
resources:
  tree: { yields: {} }
tasks:
  task-0:
    steps:
      [
        { oneOf: [{ steps: [{ work: 0 }] }] },
        { steps: [{ hasFacility: oven }, { has: blade }, { hasModifier: lit, on: agent }, { work: 0 }] },
        { work: 0 },
      ]
world:
  agents:
    - { at: [0, 0] }
    - { id: agent-2, at: [0, 0], carry: 1, preferences: { general: -1 } }
  stacks:
    - { at: [0, 1], item: axe }
    - { at: [1, 0], item: axe }
    - { at: [0, 0], item: saw, quantity: 2 }
  sites:
    - { id: site-1, at: [0, 0] }
  elements:
    - { at: [1, 0], kind: oven }
  nodes:
    - { id: node-3, at: [0, 1], kind: tree }
jobs:
  - { task: task-0, target: site-1 }
  - { harvest: node-3 }
  - { task: task-0 }
script:
  - { when: 0, update: { id: agent-2, modifiers: [lit] } }
until: 2645
