items:
  flour: {}
  bread: {}
elements:
  bench: {}
needs:
  food: { lasts: 80, seek: 6, urgent: 5, task: eat, fatal: true }
tasks:
  bake:
    auto: true
    steps: [{ hasFacility: bench }, { has: flour }]
    outcomes: [{ produce: bread }]
  mill:
    auto: true
    outcomes: [{ produce: flour }]
  eat:
    steps: [{ has: bread }]
world:
  agents:
    - { id: agent-1, at: [0, 0], needs: { food: 5 } }
    - { at: [0, 0], faction: blue }
  stacks:
    - { at: [0, 0], owner: agent-1, item: flour }
  elements:
    - { at: [0, 0], faction: blue, kind: bench }
until: 624
