export { formatDuration, parseDuration } from '../model/input/duration';
export * from '../outcomes';
export * from '../tasks/activities';
export { type Bill, type BillStep, bill } from './bill';
export { defineBook } from './define-book';
