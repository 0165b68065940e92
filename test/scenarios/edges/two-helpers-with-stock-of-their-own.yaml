items:
  wheat: {}
  bread: {}
skills:
  cooking: {}
elements:
  pantry: { stores: [wheat] }
needs:
  hunger: { lasts: 1 hour, seek: 2, urgent: 1, task: eat, fatal: true }
tasks:
  bake:
    auto: true
    steps: [{ hasSkill: cooking }, { has: wheat }]
    outcomes: [{ produce: bread }]
  eat:
    steps: [{ has: bread }]
world:
  agents:
    - { id: agent-1, at: [0, 0] }
    - { at: [0, 0], faction: blue, skills: { cooking: 1 } }
    - { at: [0, 0], needs: { hunger: 3 } }
  stacks:
    - { at: [0, 0], faction: blue, item: wheat }
  elements:
    - { at: [0, 0], owner: agent-1, kind: pantry }
script:
  - { when: 0, add: { stacks: [{ at: [0, 0], item: wheat }] } }
until: 3204
