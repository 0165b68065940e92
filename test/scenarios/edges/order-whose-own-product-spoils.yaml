items:
  axe: { provides: { blade: 0 } }
  saw: { provides: { blade: 0 }, spoils: { after: 1 } }
resources:
  tree: { yields: { axe: 1 } }
tasks:
  task-2:
    steps: [{ has: blade }]
    outcomes: [{ produce: saw }]
    auto: true
world:
  agents:
    - { at: [0, 0] }
  nodes:
    - { at: [0, 0], kind: tree }
script:
  - { when: 0, order: { keep: saw, quantity: 2 } }
until: 853
