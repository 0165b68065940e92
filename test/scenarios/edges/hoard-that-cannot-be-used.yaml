items:
  log: { spoils: { after: 0 } }
  nail: {}
resources:
  rock: { yields: { log: 1 }, slots: 2, requires: [{ has: nail }] }
tasks:
  task-0:
    steps: [{ oneOf: [{ steps: [{ hasTool: log }] }] }]
world:
  agents:
    - { id: agent-5, at: [0, 0] }
  stacks:
    - { at: [0, 0], item: nail, quantity: 2 }
  nodes:
    - { at: [0, 0], kind: rock }
jobs:
  - { id: job-1, task: task-0, agent: agent-5 }
script:
  - { when: 3, order: { keep: log, quantity: 1 } }
until: 476
