items: { log: {} }
elements: { shelf: { stores: [log], capacity: 2 } }
settings: { handling: 0 }
world:
  agents: [{ at: [0, 0] }]
  elements: [{ kind: shelf, at: [0, 0] }]
  stacks: [{ item: log, quantity: 3, at: [0, 0] }]
script:
  - { when: 1, emergency: [hauling] }
  - {
      when: 2,
      post: { id: job, task: { steps: [{ has: log, quantity: 2, consume: false }, { work: 5 }] }, target: [4, 0] },
    }
expect: { jobs: { job: { endedAt: 11 } } }
