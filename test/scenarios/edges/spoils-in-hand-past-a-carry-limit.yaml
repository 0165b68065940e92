items:
  nail: { carry: 1 }
  saw: { spoils: { after: 1, into: nail } }
resources:
  tree: { yields: { saw: 1 }, collect: proximity }
tasks:
  eat:
    steps: [{ has: nail }]
world:
  agents:
    - { at: [0, 0] }
  stacks:
    - { at: [0, 0], item: nail }
  nodes:
    - { at: [0, 0], kind: tree }
script:
  - { when: 0, post: { task: eat } }
until: 532
