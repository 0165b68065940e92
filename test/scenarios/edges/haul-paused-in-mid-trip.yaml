items: { board: {} }
elements: { shelf: { stores: [board] } }
world:
  agents: [{ at: [0, 0] }]
  stacks: [{ at: [0, 0], item: board }, { at: [0, 0], item: board }]
  elements: [{ at: [0, 0], kind: shelf }]
script: [{ when: 2.5, pause: "#haul-0" }, { when: 5.5, resume: "#haul-0" }]
until: 486
