items:
  grain: {}
resources:
  field: { yields: { grain: 1 } }
tasks:
  mill:
    steps: [{ has: grain }]
world:
  agents:
    - { id: agent-2, at: [0, 0] }
    - { at: [0, 0], faction: red }
  nodes:
    - { at: [0, 0], faction: red, kind: field }
jobs:
  - { task: mill, agent: agent-2 }
until: 527
