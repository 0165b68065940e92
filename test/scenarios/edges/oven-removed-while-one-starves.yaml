items:
  bread: {}
  peel: {}
elements:
  oven: {}
needs:
  food: { lasts: 300, seek: 3, urgent: 2, task: eat, fatal: true }
tasks:
  bake:
    auto: true
    steps: [{ hasFacility: oven }, { hasTool: peel }]
    outcomes: [{ produce: bread }]
  eat:
    steps: [{ has: bread }]
world:
  agents:
    - { at: [0, 0], needs: { food: 1 } }
    - { at: [0, 0], needs: { food: 2 } }
  stacks:
    - { at: [0, 0], item: peel }
  elements:
    - { id: element-2, at: [0, 0], kind: oven }
script:
  - { when: 1, remove: element-2 }
until: 428
