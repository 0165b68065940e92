export { defineBook } from './define-book';
export { formatDuration, parseDuration } from './duration';
