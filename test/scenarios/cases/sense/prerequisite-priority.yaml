# The job that a top-priority job must come after should be done before routine chores.
tasks: { chore: { steps: [{ work: 50 s }] }, clear: { steps: [{ work: 10 s }] }, tower: { steps: [{ work: 10 s }] } }
world: { agents: [{ at: [0, 0] }] }
jobs:
  [
    { task: chore },
    { task: chore },
    { task: chore },
    { id: clear, task: clear },
    { id: tower, task: tower, after: [clear], priority: 0 },
  ]
expect: { jobs: { tower: { endedAt: { max: 80 } } } }
