items:
  axe: {}
resources:
  rock: { yields: {}, collect: proximity, radius: 2 }
tasks:
  task-1: {}
world:
  map:
    - .......#
    - ........
    - ........
  agents:
    - { at: [1, 0] }
  stacks:
    - { id: stack-6, at: [0, 2], item: axe }
  nodes:
    - { at: [2, 1], kind: rock }
jobs:
  - { task: task-1, target: stack-6 }
until: 1052
