tasks:
  task-0:
    steps: [{ steps: [{ work: 1 }] }]
world:
  agents:
    - { id: agent-1, at: [0, 0] }
jobs:
  - { id: job-1, task: task-0, priority: 6 }
  - { task: task-0 }
script:
  - { when: 1, remove: agent-1 }
until: 622
