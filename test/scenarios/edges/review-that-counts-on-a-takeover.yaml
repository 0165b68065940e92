items:
  axe: { provides: { blade: 0 } }
  saw: { weight: 2, provides: { blade: 0 } }
tasks:
  task-0:
    steps: [{ work: 0 }, { wait: 1 }, { hasTool: axe }, { has: blade }, { has: axe, quantity: 3 }]
  task-1:
    steps: [{ do: task-0 }]
world:
  agents:
    - { id: agent-1, at: [1, 0], carry: 1, holding: { saw: 2 } }
    - { at: [1, 0], speed: 2 }
  stacks:
    - { at: [0, 0], item: axe, quantity: 7 }
    - { id: stack-2, at: [0, 0], item: axe, quantity: 3 }
jobs:
  - { task: task-0, target: [0, 0] }
  - { task: task-0, agent: agent-1 }
  - { task: task-1, target: stack-2, priority: 0 }
settings:
  policy: nearest
until: 1620
