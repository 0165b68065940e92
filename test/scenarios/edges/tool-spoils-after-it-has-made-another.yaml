items:
  axe: { provides: { blade: 0 }, spoils: { after: 21 } }
  saw: { provides: { blade: 0 } }
tasks:
  task-0:
    steps: [{ oneOf: [{ steps: [{ work: 1 }] }] }, { hasTool: blade }, { has: blade, quantity: 2 }, { work: 3 }]
  task-1:
    steps: [{ hasTool: blade }, { work: 2 }]
    outcomes: [{ produce: saw }]
    auto: true
world:
  stacks:
    - { at: [4, 5], item: axe, quantity: 2 }
jobs:
  - { task: task-0, target: [0, 0] }
settings:
  handling: 2
script:
  - { when: 0, add: { agents: [{ at: [6, 0] }] } }
until: 596

expect: { totals: { complete: 1 } }
