items:
  grain: {}
  flour: {}
  bread: {}
  peel: {}
skills:
  baking: {}
  milling: {}
elements:
  oven: {}
  bench: {}
  larder: { stores: [bread, flour] }
resources:
  field: { yields: { grain: 2 }, time: 4 }
needs:
  food: { lasts: 215, seek: 50, urgent: 25, task: eat, fatal: true }
tasks:
  feast:
    steps: [{ has: bread, quantity: 3 }, { work: 5 }]
  roast:
    type: farming
    steps: [{ hasFacility: oven }, { has: flour }, { work: 3 }, { wait: 2, hold: facility }]
  bake:
    auto: true
    type: farming
    steps:
      [
        { hasFacility: bench },
        { hasSkill: milling },
        { has: flour },
        { work: 3 },
        { wait: 5, hold: facility },
        { hasFacility: bench },
        { has: flour },
        { work: 2 },
      ]
    outcomes: [{ produce: bread, quantity: 1 }]
  mill:
    auto: true
    type: farming
    steps: [{ hasSkill: milling }, { has: grain }, { work: 4 }]
    outcomes: [{ produce: flour, quantity: 2 }]
  eat:
    steps: [{ has: bread, where: agent }, { work: 2 }]
    outcomes: [{ satisfy: food }]
world:
  map:
    - ..##....
    - .#.....#
    - 3#...#..
    - "##......"
    - "#..#...#"
    - ......#.
  agents:
    - { id: agent-1, at: [1, 4], skills: { milling: 1 }, speed: 0.5, carry: 10 }
    - { id: agent-2, at: [6, 5], skills: { milling: 1 }, carry: 12 }
    - { id: agent-3, at: [7, 4], skills: { milling: 1 }, needs: { food: 48 } }
    - {
        id: agent-4,
        at: [5, 2],
        carry: 4,
        holding: { peel: 1 },
        needs: { food: 14 },
        preferences: { farming: 0, hauling: -2 },
      }
  stacks:
    - { id: stack-1, at: [4, 0], item: grain, quantity: 2 }
    - { id: stack-2, at: [0, 4], item: bread, quantity: 1 }
    - { id: stack-3, at: [5, 0], item: grain, quantity: 3 }
    - { id: stack-4, at: [1, 4], item: grain, quantity: 2 }
    - { id: stack-5, at: [2, 4], item: flour, quantity: 1 }
    - { id: stack-6, at: [0, 1], item: bread, quantity: 2 }
  elements:
    - { id: element-1, at: [5, 0], kind: bench }
  nodes:
    - { id: node-1, at: [5, 3], kind: field }
jobs:
  - { id: job-1, task: mill }
  - { id: job-2, task: feast, target: stack-3 }
  - { id: job-3, task: roast, target: [5, 5] }
settings:
  policy: nearest
script:
  - { when: 6, update: { id: stack-1, modifiers: [] } }
  - { when: 6.5, close: [5, 4] }
  - {
      when: 7,
      add:
        {
          agents:
            [{ id: agent-5, at: [3, 2], skills: { milling: 1 }, speed: 2, carry: 9, allowed: [farming, hauling] }],
        },
    }
  - { when: 13, pause: job-2 }
  - { when: 19, emergency: [hauling, general] }
  - { when: 29.5, close: [3, 2] }
  - { when: 46, emergency: [] }
  - { when: 47, update: { id: node-1, owner: agent-5 } }
  - { when: 53.5, resume: job-2 }
until: 558
