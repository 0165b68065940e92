items:
  axe: { carry: 1, provides: { blade: 0 } }
  saw: { spoils: { after: 9 } }
tasks:
  task-0:
    steps: [{ work: 1 }]
    outcomes: [{ produce: saw }]
    auto: true
  task-1:
    steps: [{ has: blade, quantity: 2 }, { work: 3 }, { wait: 8 }, { wait: 3 }, { has: saw, quantity: 4 }]
world:
  agents:
    - { at: [0, 0] }
    - { at: [0, 0], speed: 2 }
  stacks:
    - { at: [5, 0], item: axe, quantity: 2 }
jobs:
  - { task: task-1 }
script:
  - { when: 9, tune: { items: { saw: { weight: 0 } } } }
until: 782
