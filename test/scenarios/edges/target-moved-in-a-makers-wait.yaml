items:
  log: {}
tasks:
  task-2:
    steps: [{ has: log, quantity: 2 }]
  task-3:
    steps: [{ wait: 2 }]
    outcomes: [{ produce: log }]
    auto: true
world:
  agents:
    - { at: [0, 0] }
  sites:
    - { id: site-3, at: [1, 0] }
script:
  - { when: 0, post: { task: task-2, target: site-3 } }
  - { when: 1, update: { id: site-3, at: [0, 0] } }
until: 661
