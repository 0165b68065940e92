# A farm that runs itself on three standing orders: sow what is bare, reap what is ripe, and keep bread in the pantry.
items:
  seed: { weight: 0.1 }
  wheat: {}
  water: {}
  bread: { spoils: { after: 2 hours } }
skills:
  cooking: { levels: [1000, 3000], speedPerLevel: 0.25 }
modifiers:
  planted: {}
  sown: { lasts: 5 minutes, then: sprouted }
  sprouted: { lasts: 10 minutes, then: ripe }
  ripe: {}
elements:
  plot: {}
  oven: {}
  pantry: { stores: [seed, wheat, bread] }
resources:
  well: { yields: { water: 1 }, time: 10 s }
needs:
  hunger: { lasts: 1 hour, seek: 50, urgent: 15, task: eat, fatal: true }

tasks:
  sow:
    type: farming
    steps: [{ has: seed }, { work: 30 s }]
    outcomes: [{ addModifier: planted }, { addModifier: sown }]
  reap:
    type: farming
    steps: [{ hasModifier: ripe }, { work: 45 s }]
    outcomes:
      - removeModifier: ripe
      - removeModifier: planted
      - { produce: wheat, quantity: 2 }
      - produce: seed
  bake:
    type: cooking
    auto: true
    steps:
      - hasSkill: cooking
      - hasFacility: oven
      - { has: wheat, quantity: 3 }
      - has: water
      - work: 1 minute
      - { wait: 4 minutes, hold: facility } # The oven is taken, and the cook is free.
      - hasFacility: oven
      - work: 10 s
    outcomes: [{ produce: bread, quantity: 2 }]
  eat:
    steps: [{ has: bread, where: agent }, { work: 1 minute }]
    outcomes: [{ satisfy: hunger, amount: 60 }]

world:
  agents:
    - { id: farmer, at: [0, 0], needs: { hunger: 100 }, allowed: [farming, hauling] }
    - { id: cook, at: [0, 0], needs: { hunger: 80 }, skills: { cooking: 1 }, preferences: { farming: 2 } }
  elements:
    - { id: pantry, kind: pantry, at: [0, 0], holding: { seed: 2 } }
    - { id: oven, kind: oven, at: [2, 0] }
    - { id: east-plot, kind: plot, at: [12, 4] }
    - { id: west-plot, kind: plot, at: [10, 4] }
  nodes: [{ kind: well, at: [4, -5] }]
orders:
  - { id: sowing, each: { kind: plot, modifiers: { planted: false } }, task: sow }
  - { id: reaping, each: { kind: plot, modifiers: { ripe: true } }, task: reap }
  - { id: baking, keep: bread, quantity: 4 }

script:
  - { when: 3 minutes, expect: { elements: { east-plot: { modifiers: [planted, sown] } } } }
  - { when: 10 minutes, expect: { elements: { east-plot: { modifiers: [planted, sprouted] } }, items: { wheat: 0 } } }
until: 3 hours
expect:
  agents:
    farmer: { alive: true, needs: { hunger: { min: 40 } } }
    cook: { alive: true, needs: { hunger: { min: 40 } }, skills: { cooking: { level: 2 } } }
  items: { bread: { min: 3, max: 5 } }
