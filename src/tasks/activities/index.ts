import { hasActivity } from './has';
import { hasFacilityActivity } from './has-facility';
import { hasModifierActivity } from './has-modifier';
import { hasSkillActivity } from './has-skill';
import { oneOfActivity } from './one-of';
import { subtaskActivity } from './subtask';
import { targetKindActivity } from './target-kind';
import { waitActivity } from './wait';
import { workActivity } from './work';

// The package exports all that is named here. The list is the default export, which `export *` leaves out.
export { has, hasTool } from './has';
export { hasFacility } from './has-facility';
export { hasModifier } from './has-modifier';
export { hasSkill } from './has-skill';
export { cheapestOf, oneOf } from './one-of';
export { doTask, task } from './subtask';
export { targetKind } from './target-kind';
export { wait } from './wait';
export { work } from './work';

/** Every built-in step, in the order in which messages and the JSON Schema give them. */
export default [
  hasActivity,
  hasSkillActivity,
  hasModifierActivity,
  targetKindActivity,
  hasFacilityActivity,
  workActivity,
  waitActivity,
  subtaskActivity,
  oneOfActivity,
] as const;
