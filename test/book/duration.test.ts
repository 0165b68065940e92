import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDuration, parseDuration } from '../../src/book';

test.each([
  [90, 90],
  ['90', 90],
  ['0 m', 0],
  ['1 hr', 3600],
  ['2 Hours', 7200],
  ['1 hour, 30 minutes', 5400],
  ['1 hour and 30 min', 5400],
  ['1h30m', 5400],
  ['250ms', 0.25],
  ['.5 s', 0.5],
  ['1:30:00', 5400],
  ['1.1 hours', 3960],
  [' 2\u00a0d ', 172800],
  ['1 hr. 5 min.', 3900],
  ['1 day, 2 hours, and 3 seconds', 93603],
  ['1 week', 604800],
  ['1e3', 1000],
])('%j is %d seconds', (text, seconds) => {
  expect(parseDuration(text)).toBe(seconds);
});

test.each([
  ['1 hour 30 minuts', 'unknown unit "minuts"; did you mean "minute'],
  ['1 huor', 'unknown unit "huor"'],
  ['1,5 hours', 'comma'],
  ['1,500 s', 'comma'],
  [-1, 'negative'],
  ['-5 s', 'negative'],
  [Number.NaN, 'finite'],
  [Infinity, 'finite'],
  ['1:30', 'hours:minutes or minutes:seconds'],
  ['1h30', '"30" has no unit'],
  ['1 500 s', '"1" has no unit'],
  ['5m 5m', 'once'],
  ['1 hour and', 'not a duration'],
  ['1.5.5 s', 'not a duration'],
  ['', 'not a duration'],
  [null, 'not a duration'],
  ['1 constructor', 'unknown unit'],
])('%j is refused, naming the cause', (text, cause) => {
  expect(() => parseDuration(text)).toThrow(cause);
});

test('durations are written in the largest units', () => {
  expect([0, 0.25, 59.9999, 5400, 90061.5].map(formatDuration)).toEqual([
    '0s',
    '0.25s',
    '1m',
    '1h 30m',
    '1d 1h 1m 1.5s',
  ]);
});

test('what is written reads back the same', () => {
  const roundTrips = (ms) => parseDuration(formatDuration(ms / 1000)) === ms / 1000;
  fc.assert(fc.property(fc.nat(), roundTrips), { seed: 1, numRuns: 2000 });
});
