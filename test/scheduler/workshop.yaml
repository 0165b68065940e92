# The book that every scenario given to `play` starts from.
items:
  board: { weight: 2 }
  nails: { weight: 0.01 }
  hammer: {}
  saw: {}
  ration: {}
  stone: {}
  log: {}
  coin: {}
skills:
  carpentry: { levels: [100, 300] }
  masonry: {}
modifiers:
  wet: { lasts: 60 }
  painted: {}
  lit: {}
  broken: {}
elements:
  shelf: {}
  forge: {}
  wall: { solid: true }
tasks:
  sweep: { type: cleaning, steps: [{ work: 10 }] }
  douse: { type: firefighting, steps: [{ work: 10 }] }
  dig: { steps: [{ work: 100 }] }
  patch: { steps: [{ has: board }, { work: 10 }] }
  tap: { steps: [{ hasTool: hammer }, { work: 10 }] }
  smith: { steps: [{ hasFacility: forge }, { work: 10 }] }
  build-shelf: { type: construction, steps: [{ has: board, quantity: 4 }, { work: 10 }], outcomes: [{ build: shelf }] }
  build-wall: { type: construction, steps: [{ work: 5 }], outcomes: [{ build: wall }] }
