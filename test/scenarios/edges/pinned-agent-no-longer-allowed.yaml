items:
  board: {}
resources:
  bush: { yields: {} }
tasks:
  build-shelf:
    steps: [{ has: board }]
world:
  agents:
    - { id: agent-1, at: [0, 0] }
    - { at: [0, 0] }
  stacks:
    - { at: [0, 0], item: board }
  nodes:
    - { id: node-1, at: [0, 0], kind: bush }
jobs:
  - { task: build-shelf }
  - { harvest: node-1, agent: agent-1 }
script:
  - { when: 1, update: { id: agent-1, allowed: [] } }
until: 934
