items: { log: { weight: 2, stack: 4 } }
elements: { shelf: { stores: [log], capacity: 8 } }
world:
  agents: [{ at: [0, 0], carry: 4 }, { at: [0, 0], carry: 4 }]
  stacks: [{ at: [0, 1], item: log, quantity: 9 }, { at: [2, 1], item: log }]
  elements: [{ at: [0, 0], kind: shelf }]
