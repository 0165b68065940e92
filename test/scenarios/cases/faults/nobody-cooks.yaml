# An idle cook with meat at hand should cook for a hungry colleague who cannot cook.
items: { meat: {}, meal: {} }
skills: { cooking: {} }
needs: { hunger: { lasts: 600 s, seek: 40, urgent: 15, task: eat, fatal: true } }
tasks:
  eat: { steps: [{ has: meal, where: agent }, { work: 5 s }], outcomes: [{ satisfy: hunger }] }
  cook:
    {
      auto: true,
      type: cooking,
      steps: [{ hasSkill: cooking }, { has: meat }, { work: 10 s }],
      outcomes: [{ produce: meal }],
    }
world:
  agents: [{ id: ada, at: [0, 0], needs: { hunger: 45 } }, { id: cook, at: [5, 0], skills: { cooking: 1 } }]
  stacks: [{ item: meat, quantity: 10, at: [3, 0] }]
until: 400 s
expect: { agents: { ada: { alive: true } } }
