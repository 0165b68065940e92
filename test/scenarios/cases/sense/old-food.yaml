# Fish that will rot should be eaten before biscuits that keep, when it lies only one shelf further on.
items:
  { fish: { provides: { food: 1 }, spoils: { after: 800 s, into: rot } }, biscuit: { provides: { food: 1 } }, rot: {} }
elements: { shelf: { stores: [food] } }
needs: { hunger: { lasts: 400 s, seek: 50, urgent: 15, task: eat, fatal: true } }
tasks:
  eat: { steps: [{ has: food, where: agent }, { work: 5 s }], outcomes: [{ satisfy: hunger }] }
world:
  agents: [{ id: ada, at: [0, 0], needs: { hunger: 60 } }]
  elements: [{ kind: shelf, at: [10, 0], holding: { biscuit: 10 } }, { kind: shelf, at: [11, 0], holding: { fish: 3 } }]
until: 900 s
expect: { items: { rot: 0 } }
