items:
  log: {}
tasks:
  task-0:
    steps:
      [
        { oneOf: [{ steps: [{ has: log, quantity: 2, where: agent, consume: false }, { work: 0 }] }] },
        { steps: [{ has: log, quantity: 2, consume: false }, { has: log }] },
      ]
world:
  agents:
    - { at: [0, 0] }
    - { at: [0, 0] }
  stacks:
    - { at: [0, 0], item: log, quantity: 3 }
  sites:
    - { id: site-1, at: [1, 0] }
orders:
  - { repeat: task-0, target: site-1 }
until: 345
