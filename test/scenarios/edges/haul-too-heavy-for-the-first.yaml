items: { log: {} }
elements: { shelf: { stores: [log] } }
world:
  agents: [{ at: [0, 0], carry: 0 }, { at: [0, 0] }]
  stacks: [{ at: [0, 0], item: log }]
  elements: [{ at: [0, 0], kind: shelf }]
script: [{ when: 0.5, cancel: "#haul-0" }]
until: 100
