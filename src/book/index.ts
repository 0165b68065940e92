export { type Bill, type BillStep, bill } from './bill';
export { compileSteps, compileTask, defineBook, tuneBook } from './define-book';
export { formatDuration, parseDuration } from './duration';
export { nearest } from './nearest';
export { readAdditions, readDuration, readJob, readOrder, readPosition, readTypes } from './read/commands';
export { Roster } from './read/roster';
export { readSetup, type SetupDefinition } from './read/setup';
export { readUpdate } from './read/update';
