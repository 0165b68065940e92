# One hauler with room for sixty should clear ten adjoining single tiles in one trip.
items: { tile: {} }
elements: { depot: { stores: [tile] } }
world:
  agents: [{ at: [0, 0], carry: 60 }]
  elements: [{ id: depot, kind: depot, at: [0, 0] }]
  stacks:
    [
      { item: tile, at: [60, 0] },
      { item: tile, at: [61, 0] },
      { item: tile, at: [62, 0] },
      { item: tile, at: [63, 0] },
      { item: tile, at: [64, 0] },
      { item: tile, at: [60, 1] },
      { item: tile, at: [61, 1] },
      { item: tile, at: [62, 1] },
      { item: tile, at: [63, 1] },
      { item: tile, at: [64, 1] },
    ]
expect: { elements: { depot: { holding: { tile: 10 } } }, totals: { walked: { max: 170 } } }
