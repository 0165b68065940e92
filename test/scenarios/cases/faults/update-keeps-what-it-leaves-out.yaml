# Setting a need's rate keeps its value, and setting its value keeps its rate.
needs: { hunger: { lasts: 1000, seek: 5, urgent: 1, task: eat } }
tasks: { eat: { steps: [{ work: 1 }], outcomes: [{ satisfy: hunger }] } }
world:
  agents:
    [
      { id: ada, at: [0, 0], needs: { hunger: 40 } },
      { id: bo, at: [0, 0], needs: { hunger: { value: 80, rate: 0.5 } } },
    ]
script:
  - { when: 0, update: { id: ada, needs: { hunger: { rate: 0.5 } } } }
  - { when: 0, update: { id: bo, needs: { hunger: 40 } } }
until: 100
expect: { agents: { ada: { needs: { hunger: 35 } }, bo: { needs: { hunger: 35 } } } }
