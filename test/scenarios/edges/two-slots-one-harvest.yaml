resources:
  tree: { yields: {}, time: 1, slots: 2 }
world:
  agents:
    - { at: [0, 0] }
    - { at: [0, 0] }
  nodes:
    - { id: node-1, at: [0, 0], kind: tree, stock: 1 }
jobs:
  - { harvest: node-1 }
  - { harvest: node-1 }
until: 1094
