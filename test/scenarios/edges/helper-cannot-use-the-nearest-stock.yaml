items:
  flour: {}
  bread: {}
skills:
  baking: {}
needs:
  food: { lasts: 134, seek: 4, urgent: 3, task: eat, fatal: true }
tasks:
  bake:
    auto: true
    steps: [{ hasSkill: baking }, { has: flour }]
    outcomes: [{ produce: bread }]
  eat:
    steps: [{ has: bread }]
world:
  agents:
    - { at: [0, 0], skills: { baking: 1 } }
    - { id: agent-2, at: [0, 0], needs: { food: 3 } }
    - { at: [0, 0], holding: { flour: 1 } }
  stacks:
    - { at: [0, 0], owner: agent-2, item: flour }
until: 941
