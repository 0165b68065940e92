items:
  fish: { spoils: { after: 12 } }
tasks:
  eat:
    steps: [{ has: fish }, { work: 1 }]
world:
  map: [".#.", ".#.", ".#.", ".#.", ".#.", ".#.", "..."]
  agents:
    - { at: [0, 0] }
  stacks:
    - { item: fish, at: [2, 0] }
jobs:
  - { task: eat }
script:
  - { when: 1, open: [1, 0] }
until: 60
