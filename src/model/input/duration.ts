import type { Duration } from '../definitions';
import { reject } from '../input-error';
import { nearest } from './nearest';
import { show } from './values';

export const MILLISECONDS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    'ms msec msecs millisecond milliseconds': 1,
    's sec secs second seconds': 1000,
    'm min mins minute minutes': 60_000,
    'h hr hrs hour hours': 3_600_000,
    'd day days': 86_400_000,
    'w wk wks week weeks': 604_800_000,
  }).flatMap(([spellings, size]) => spellings.split(' ').map((unit) => [unit, size] as const)),
);

const NUMBER = /^(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/;
const CLOCK = /^(\d+):([0-5]\d):([0-5]\d(?:\.\d+)?)$/;
const PART = /^(\d+(?:\.\d+)?|\.\d+) ?(\p{L}*)(?:\.(?!\d))? ?(?:(?:, ?and |, ?|and )(?=.))?/u;
const EXAMPLES = 'write seconds, or text such as "1h30m"';

function sumOfParts(text: string): number | string {
  let milliseconds = 0;
  let previous = Infinity;
  let rest = text;
  do {
    const part = PART.exec(rest);
    if (!part) return EXAMPLES;
    const [whole, amount, unit] = part;
    const size = MILLISECONDS.get(unit);
    if (!unit) return `${show(amount)} has no unit`;
    if (!size) return `unknown unit ${show(unit)}${nearest(unit, MILLISECONDS.keys())}`;
    if (size >= previous) return 'each unit must come once, the largest first';
    // Shifting the decimal point first keeps `1.1 hours` at exactly 3960 seconds.
    milliseconds += size === 1 ? Number(amount) : Number(`${amount}e3`) * (size / 1000);
    previous = size;
    rest = rest.slice(whole.length);
  } while (rest);
  return milliseconds / 1000;
}

function secondsInText(text: string): number | string {
  if (NUMBER.test(text)) return Number(text);
  const clock = CLOCK.exec(text);
  if (clock) return Number(clock[1]) * 3600 + Number(clock[2]) * 60 + Number(clock[3]);
  if (/^\d+:\d+$/.test(text)) return 'it could be hours:minutes or minutes:seconds; write units, or h:mm:ss';
  if (/\d,\d/.test(text)) return 'a comma in a number is ambiguous; write 1.5 or 1500';
  return text.startsWith('-') ? 'it is negative' : sumOfParts(text);
}

/** The seconds that a duration stands for, or a sentence on why it is not one. */
export function secondsOrCause(value: unknown): number | string {
  let result: number | string = EXAMPLES;
  if (typeof value === 'string') result = secondsInText(value.trim().toLowerCase().replace(/\s+/g, ' '));
  else if (typeof value === 'number') result = value < 0 ? 'it is negative' : value;
  if (typeof result === 'number' && Number.isFinite(result)) return result;
  return `${show(value)} is not a duration: ${typeof result === 'number' ? 'it is not a finite number' : result}`;
}

/** Game seconds, from a number or from text such as `1 hour`, `1h30m` or `1:30:00`. Throws an `InputError`. */
export function parseDuration(duration: Duration): number {
  const seconds = secondsOrCause(duration);
  return typeof seconds === 'number' ? seconds : reject([], seconds);
}

/** Text such as `1h 30m` or `2.5s`, to the millisecond, which `parseDuration` reads back. Infinity is `for ever`. */
export function formatDuration(seconds: number): string {
  if (seconds === Infinity) return 'for ever';
  const total = Math.round(Math.abs(seconds) * 1000);
  const amounts = [
    Math.floor(total / 86_400_000),
    Math.floor(total / 3_600_000) % 24,
    Math.floor(total / 60_000) % 60,
    (total % 60_000) / 1000,
  ];
  const text = amounts.flatMap((amount, index) => (amount === 0 ? [] : amount + 'dhms'[index])).join(' ');
  return text ? (seconds < 0 ? '-' : '') + text : '0s';
}
