import { addModifierEffect } from './add-modifier';
import { buildEffect } from './build';
import { destroyEffect } from './destroy';
import { produceEffect } from './produce';
import { removeModifierEffect } from './remove-modifier';
import { satisfyEffect } from './satisfy';
import { visualUpdateEffect } from './visual-update';

export { addModifier } from './add-modifier';
// The package exports all that is named here. The list is the default export, which `export *` leaves out.
export { build } from './build';
export { destroy } from './destroy';
export { produce } from './produce';
export { removeModifier } from './remove-modifier';
export { satisfy } from './satisfy';
export { visualUpdate } from './visual-update';

/** Every built-in outcome, in the order in which messages and the JSON Schema give them. */
export default [
  buildEffect,
  addModifierEffect,
  removeModifierEffect,
  visualUpdateEffect,
  produceEffect,
  satisfyEffect,
  destroyEffect,
] as const;
