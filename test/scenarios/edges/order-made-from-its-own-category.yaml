items:
  axe: { provides: { blade: 0 } }
  saw: { provides: { blade: 0 } }
tasks:
  task-0:
    steps: [{ has: blade }]
    outcomes: [{ produce: saw }]
    auto: true
world:
  agents:
    - { at: [0, 0] }
    - { at: [0, 0], preferences: { general: -2 } }
  stacks:
    - { at: [0, 0], item: axe, quantity: 3 }
orders:
  - { keep: saw, quantity: 3 }
until: 553
