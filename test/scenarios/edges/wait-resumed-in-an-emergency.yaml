items:
  flour: {}
  bread: {}
elements:
  bench: {}
tasks:
  bake:
    auto: true
    steps: [{ hasFacility: bench }, { has: flour }, { work: 3 }, { wait: 1, hold: facility }]
    outcomes: [{ produce: bread }]
  eat:
    steps: [{ has: bread }]
world:
  agents:
    - { at: [0, 0], holding: { flour: 1 } }
  stacks:
    - { at: [0, 0], item: flour }
  elements:
    - { at: [1, 0], kind: bench }
jobs:
  - { id: job-1, task: bake }
orders:
  - { repeat: eat }
script:
  - { when: 0, emergency: [general] }
  - { when: 5, pause: job-1 }
  - { when: 6, resume: job-1 }
until: 691
