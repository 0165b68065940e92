# A tamer who needs five berries in hand for each of two stages should bring all ten in one trip.
items: { berry: {} }
tasks:
  tame:
    {
      steps:
        [
          { has: berry, quantity: 5, where: agent },
          { work: 5 s },
          { has: berry, quantity: 5, where: agent },
          { work: 5 s },
        ],
    }
world:
  agents: [{ at: [0, 0] }]
  stacks: [{ item: berry, quantity: 20, at: [1, 0] }]
jobs: [{ id: tame, task: tame, target: [20, 0] }]
expect: { jobs: { tame: { status: complete } }, totals: { walked: { max: 30 } } }
