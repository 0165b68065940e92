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
  food: { lasts: 200, seek: 50, urgent: 25, task: eat, fatal: true }
tasks:
  feast:
    type: cooking
    steps: [{ has: bread, quantity: 1 }, { work: 5 }]
  roast:
    steps:
      [
        { hasFacility: bench },
        { has: flour },
        { work: 3 },
        { wait: 12, hold: facility },
        { hasFacility: oven },
        { has: flour },
        { work: 2 },
      ]
  bake:
    auto: true
    steps:
      [
        { hasFacility: oven },
        { has: flour },
        { work: 3 },
        { wait: 13, hold: facility },
        { hasFacility: bench },
        { has: flour },
        { work: 2 },
      ]
    outcomes: [{ produce: bread, quantity: 1 }]
  mill:
    auto: true
    steps: [{ hasSkill: milling }, { has: grain }, { work: 4 }]
    outcomes: [{ produce: flour, quantity: 1 }]
  eat:
    steps: [{ has: bread, where: agent }, { work: 2 }]
    outcomes: [{ satisfy: food }]
world:
  agents:
    - {
        id: agent-1,
        at: [4, 4],
        carry: 6,
        holding: { bread: 3, flour: 2 },
        needs: { food: 28 },
        preferences: { hauling: 0, general: 2 },
      }
    - { id: agent-2, at: [9, 2], skills: { milling: 1 }, allowed: [general], preferences: { general: -1 } }
    - { id: agent-3, at: [7, 8], faction: blue, skills: { milling: 1 }, carry: 12, holding: { bread: 2 } }
  stacks:
    - { id: stack-1, at: [3, 3], owner: agent-3, item: flour, quantity: 3 }
    - { id: stack-2, at: [3, 3], item: flour, quantity: 2 }
    - { id: stack-3, at: [0, 7], item: grain, quantity: 2 }
    - { id: stack-4, at: [8, 0], place: cellar, faction: blue, item: bread, quantity: 1 }
    - { id: stack-5, at: [8, 4], item: flour, quantity: 1 }
    - { id: stack-6, at: [7, 7], faction: blue, item: flour, quantity: 1 }
    - { id: stack-7, at: [8, 9], item: flour, quantity: 1 }
    - { id: stack-8, at: [8, 5], place: cellar, forbidden: true, item: flour, quantity: 3 }
    - { id: stack-9, at: [3, 2], item: flour, quantity: 3 }
  elements:
    - { id: element-1, at: [2, 2], kind: oven, level: 2 }
    - { id: element-2, at: [4, 9], kind: larder }
jobs:
  - { id: job-1, task: feast, target: stack-3, priority: 3 }
  - { id: job-2, task: bake, target: [8, 4], priority: 9, agent: agent-2 }
  - { id: job-3, task: mill, target: [4, 3], after: [job-1], place: cellar }
  - { id: job-4, task: roast, target: [4, 8] }
  - { id: job-5, task: bake, target: stack-3 }
orders:
  - { id: order-1, repeat: eat, times: 3 }
script:
  - { when: 5.5, update: { id: element-2, forbidden: true } }
  - { when: 8.5, emergency: [] }
  - { when: 14, add: { stacks: [{ id: stack-10, at: [3, 6], item: flour, quantity: 2 }] } }
  - { when: 23, tune: { resources: { field: { time: 6 } } } }
  - { when: 23.5, add: { elements: [{ id: element-3, at: [7, 5], kind: bench, level: 2 }] } }
until: 811
