import { foldKey } from './data';

// Each of these returns what it was given when it cannot make sense of it, for the checks to report.

const NUMBER = /^[-+]?(?:\d+(?:_\d{3})*(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;

export function toNumber(value: unknown): unknown {
  return typeof value === 'string' && NUMBER.test(value.trim()) ? Number(value.replaceAll('_', '')) : value;
}

export const AMBIGUOUS_COMMA = 'a comma in a number is ambiguous; write 1.5 or 1500';

export function hasAmbiguousComma(value: unknown): boolean {
  return typeof value === 'string' && /^\s*[-+]?\d[\d.]*,\d[\d.,]*\s*$/.test(value);
}

export function toBoolean(value: unknown): unknown {
  const word = typeof value === 'string' ? foldKey(value) : '';
  if (['true', 'yes', 'on'].includes(word)) return true;
  return ['false', 'no', 'off'].includes(word) ? false : value;
}

export function toOption(value: unknown, options: readonly string[]): unknown {
  if (typeof value !== 'string' || options.includes(value)) return value;
  return options.find((option) => foldKey(option) === foldKey(value)) ?? value;
}

/** A name may stand alone for a list of one. With a comma it was probably meant as several, and is left. */
export function isLoneName(value: unknown): boolean {
  return typeof value === 'number' || (typeof value === 'string' && !value.includes(','));
}
