# Nine scraps are each made from any other, and none is in stock. The way through takes two crafts.
items: { a: {}, b: {}, c: {}, d: {}, e: {}, f: {}, g: {}, h: {}, i: {}, stick: {}, peg: {}, crate: {} }
tasks:
  make-a:
    {
      auto: true,
      steps:
        [
          { oneOf: [{ has: b }, { has: c }, { has: d }, { has: e }, { has: f }, { has: g }, { has: h }, { has: i }] },
          { work: 1 },
        ],
      outcomes: [{ produce: a }],
    }
  make-b:
    {
      auto: true,
      steps:
        [
          { oneOf: [{ has: a }, { has: c }, { has: d }, { has: e }, { has: f }, { has: g }, { has: h }, { has: i }] },
          { work: 1 },
        ],
      outcomes: [{ produce: b }],
    }
  make-c:
    {
      auto: true,
      steps:
        [
          { oneOf: [{ has: a }, { has: b }, { has: d }, { has: e }, { has: f }, { has: g }, { has: h }, { has: i }] },
          { work: 1 },
        ],
      outcomes: [{ produce: c }],
    }
  make-d:
    {
      auto: true,
      steps:
        [
          { oneOf: [{ has: a }, { has: b }, { has: c }, { has: e }, { has: f }, { has: g }, { has: h }, { has: i }] },
          { work: 1 },
        ],
      outcomes: [{ produce: d }],
    }
  make-e:
    {
      auto: true,
      steps:
        [
          { oneOf: [{ has: a }, { has: b }, { has: c }, { has: d }, { has: f }, { has: g }, { has: h }, { has: i }] },
          { work: 1 },
        ],
      outcomes: [{ produce: e }],
    }
  make-f:
    {
      auto: true,
      steps:
        [
          { oneOf: [{ has: a }, { has: b }, { has: c }, { has: d }, { has: e }, { has: g }, { has: h }, { has: i }] },
          { work: 1 },
        ],
      outcomes: [{ produce: f }],
    }
  make-g:
    {
      auto: true,
      steps:
        [
          { oneOf: [{ has: a }, { has: b }, { has: c }, { has: d }, { has: e }, { has: f }, { has: h }, { has: i }] },
          { work: 1 },
        ],
      outcomes: [{ produce: g }],
    }
  make-h:
    {
      auto: true,
      steps:
        [
          { oneOf: [{ has: a }, { has: b }, { has: c }, { has: d }, { has: e }, { has: f }, { has: g }, { has: i }] },
          { work: 1 },
        ],
      outcomes: [{ produce: h }],
    }
  make-i:
    {
      auto: true,
      steps:
        [
          { oneOf: [{ has: a }, { has: b }, { has: c }, { has: d }, { has: e }, { has: f }, { has: g }, { has: h }] },
          { work: 1 },
        ],
      outcomes: [{ produce: i }],
    }
  whittle: { auto: true, steps: [{ has: stick }, { work: 1 }], outcomes: [{ produce: peg }] }
  join: { auto: true, steps: [{ oneOf: [{ has: a }, { has: peg }] }, { work: 1 }], outcomes: [{ produce: crate }] }
jobs: [{ id: goal, task: { steps: [{ has: crate }] } }]
world: { agents: [{ at: [0, 0] }], stacks: [{ item: stick, at: [0, 0] }] }
expect: { jobs: { goal: { status: complete } }, totals: { worked: 2 } }
