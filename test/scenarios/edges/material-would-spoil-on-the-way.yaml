items:
  log: { spoils: { after: 29 } }
  axe: { provides: { blade: 0 } }
tasks:
  task-0:
    steps: [{ has: blade }, { has: log }, { work: 2 }]
world:
  map:
    - .#..#...
    - ..#..#3.
    - ..3.....
  agents:
    - { id: agent-3, at: [1, 0] }
  stacks:
    - { at: [0, 0], item: axe, quantity: 2 }
    - { at: [0, 0], item: log, quantity: 2 }
jobs:
  - { id: job-3, task: task-0, target: [0, 0] }
  - { id: job-5, task: task-0, target: [2, 0] }
settings:
  policy: nearest
script:
  - { when: 1, assign: { job: job-3, agent: agent-3 } }
  - { when: 1, add: { stacks: [{ at: [0, 0], item: log }] } }
until: 1111
