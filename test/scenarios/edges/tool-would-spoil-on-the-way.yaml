items: { log: {}, saw: { spoils: { after: 33 } } }
world:
  agents: [{ id: ann, at: [0, 0] }]
  stacks: [{ at: [0, 0], item: log, quantity: 3 }, { at: [0, 0], item: saw }, { at: [5, 0], item: log }]
jobs: [{ id: job, task: { steps: [{ hasTool: saw }, { has: log, quantity: 4 }] }, target: [0, 0] }]
settings: { handling: 2 }
script:
  - { when: 11, post: { id: order, task: { steps: [{ work: 1 }] }, target: [0, 0] } }
  - { when: 11, assign: { job: order, agent: ann } }
until: 518
