items:
  board: { spoils: { after: 27 } }
  axe: { provides: { blade: 0 } }
elements:
  bench: { slots: 2 }
tasks:
  task-0:
    steps: [{ hasFacility: bench }, { work: 8 }]
    outcomes: [{ produce: board }]
    auto: true
  task-1:
    steps: [{ do: task-0 }, { hasTool: blade }]
  task-3:
    steps: [{ steps: [{ has: board, quantity: 3 }] }]
world:
  agents:
    - { at: [0, 0] }
    - { at: [0, 0] }
  stacks:
    - { at: [0, 0], item: axe }
  elements:
    - { at: [0, 6], kind: bench }
jobs:
  - { task: task-3, target: [0, 0] }
  - { task: task-1 }
  - { task: task-1 }
settings:
  policy: nearest
until: 100
