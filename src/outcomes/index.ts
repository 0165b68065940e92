export { addModifier } from './add-modifier';
export { build } from './build';
export { destroy } from './destroy';
export { produce } from './produce';
export { removeModifier } from './remove-modifier';
export { satisfy } from './satisfy';
export { visualUpdate } from './visual-update';
