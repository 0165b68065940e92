skills:
  craft: {}
elements:
  oven: {}
tasks:
  task-0:
    steps: [{ hasSkill: craft }]
  task-1:
    steps: [{ do: task-0 }, { hasFacility: oven }]
world:
  agents:
    - { id: agent-2, at: [0, 0], skills: { craft: 1 } }
jobs:
  - { task: task-1, agent: agent-2 }
script:
  - { when: 1, update: { id: agent-2, skills: { craft: 0 } } }
until: 1379
