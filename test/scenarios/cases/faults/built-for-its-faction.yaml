# What a faction's job builds belongs to that faction, as what it produces does.
elements: { bed: {} }
tasks:
  { bed: { steps: [{ work: 1 }], outcomes: [{ build: bed }] }, nap: { steps: [{ hasFacility: bed }, { work: 1 }] } }
world: { agents: [{ at: [0, 0], faction: us }, { at: [9, 0], faction: raid }] }
jobs: [{ task: bed, target: [1, 1], faction: us }, { id: nap, task: nap, faction: raid }]
expect: { jobs: { nap: { status: blocked } } }
