items:
  log: { spoils: { after: 1 } }
  axe: { provides: { blade: 0 } }
elements:
  shelf: { stores: [log, blade] }
world:
  agents:
    - { at: [0, 0] }
  stacks:
    - { at: [0, 0], item: log }
    - { at: [0, 0], item: axe }
  elements:
    - { at: [0, 0], kind: shelf }
until: 459
