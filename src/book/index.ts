export { formatDuration, parseDuration } from '../model/input/duration';
export { nearest } from '../model/input/nearest';
export { type Bill, type BillStep, bill } from './bill';
export { compileSteps, compileTask, defineBook, tuneBook } from './define-book';
export { readAdditions, readDuration, readJob, readOrder, readPosition, readTypes } from './read/commands';
export { Roster } from './read/roster';
export { readSetup, type SetupDefinition } from './read/setup';
export { readUpdate } from './read/update';
