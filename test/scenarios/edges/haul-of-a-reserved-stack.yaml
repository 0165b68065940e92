items: { nail: {} }
elements: { shelf: { stores: [nail] } }
tasks: { task-1: { steps: [{ has: nail }] } }
world:
  agents: [{ at: [0, 1] }, { at: [1, 0] }]
  stacks: [{ at: [0, 0], item: nail }]
  elements: [{ at: [0, 0], kind: shelf }]
jobs: [{ id: job-2, task: task-1 }]
script: [{ when: 1, pause: job-2 }]
until: 442
