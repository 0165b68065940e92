# A hauler who has delivered bread to the far camp should bring back the ore that waits there, and not return empty.
items: { ore: {}, bread: {} }
elements: { depot: { stores: [ore] }, canteen: { stores: [bread] } }
world:
  agents: [{ at: [0, 0], carry: 5 }]
  elements: [{ id: depot, kind: depot, at: [0, 0] }, { id: canteen, kind: canteen, at: [60, 0] }]
  stacks:
    - { item: bread, quantity: 5, at: [1, 0] }
    - { item: bread, quantity: 5, at: [1, 1] }
    - { item: ore, quantity: 5, at: [59, 0] }
    - { item: ore, quantity: 5, at: [59, 1] }
expect:
  {
    elements: { depot: { holding: { ore: 10 } }, canteen: { holding: { bread: 10 } } },
    totals: { walked: { max: 280 } },
  }
