items:
  nail: {}
modifiers:
  wet: {}
tasks:
  task-2:
    steps:
      [
        { oneOf: [{ steps: [], outcomes: [{ addModifier: wet, for: 9 }] }] },
        { oneOf: [{ steps: [{ has: nail }, { hasModifier: wet }] }] },
      ]
world:
  map:
    - .....#..
    - "#......."
    - ...#.3.#
  stacks:
    - { at: [0, 2], item: nail }
  sites:
    - { id: site-3, at: [0, 0] }
script:
  - { when: 0, post: { task: task-2, target: site-3 } }
  - { when: 0, add: { agents: [{ at: [1, 0] }] } }
  - { when: 1, close: [0, 0] }
until: 384
