# A wall in three stages: frame it, cover it, and finish it once it has dried.
items:
  board: { weight: 2, stack: 20 }
  nails: { weight: 0.01, stack: 500 }
  hammer: {}
  saw: {}
  trowel: {}
skills:
  carpentry: {}
modifiers:
  wet: { lasts: 2 hours }
elements:
  wall: { solid: true }

tasks:
  build-wall:
    steps:
      - do: build-wall-frame
      - do: cover-wall
      - do: finish-wall
    outcomes:
      - build: wall
  build-wall-frame:
    steps:
      - { hasSkill: carpentry, level: 1 }
      - { has: board, quantity: 4 }
      - { has: nails, quantity: 50 }
      - hasTool: hammer
      - hasTool: saw
      - work: 1 hour
    outcomes:
      - visualUpdate: frame-done
  cover-wall:
    steps:
      - { hasSkill: carpentry, level: 1 }
      - hasTool: trowel
      - work: 1 hour
    outcomes:
      - addModifier: wet
      - visualUpdate: cover-done
  finish-wall:
    steps:
      - { hasSkill: carpentry, level: 1 }
      - { hasModifier: wet, is: false }
      - { has: nails, quantity: 50 }
      - hasTool: hammer
      - work: 30 minutes

world:
  agents:
    - { id: ada, at: [0, 0], skills: { carpentry: 1 } }
  stacks:
    - { id: woodpile, item: board, quantity: 4, at: [5, 0] }
    - { id: nail-box, item: nails, quantity: 100, at: [5, 0] }
    - { item: hammer, at: [2, 0] }
    - { item: saw, at: [2, 0] }
    - { item: trowel, at: [2, 0] }
  sites:
    - { id: north, at: [10, 0] }
jobs:
  - { id: wall, task: build-wall, target: north }

expect:
  jobs: { wall: { status: complete } }
  elements: { north: { kind: wall, visuals: [frame-done, cover-done] } }
  items: { board: 0, nails: 0, hammer: 1, saw: 1, trowel: 1 }
