export { formatDuration, parseDuration } from '../model/input/duration';
export { type Bill, type BillStep, bill } from './bill';
export {
  addModifier,
  build,
  cheapestOf,
  destroy,
  doTask,
  has,
  hasFacility,
  hasModifier,
  hasSkill,
  hasTool,
  oneOf,
  produce,
  removeModifier,
  satisfy,
  targetKind,
  task,
  visualUpdate,
  wait,
  work,
} from './builders';
export { defineBook } from './define-book';
