import { formatPath } from '../model/input-error';
import { formatClock, printable } from './format-text';
import { isRange, type Mismatch } from './match-report';

function describe(value: unknown): string {
  if (!isRange(value)) return JSON.stringify(value) ?? 'nothing';
  if (value.min === undefined) return `at most ${value.max}`;
  return value.max === undefined ? `at least ${value.min}` : `${value.min} to ${value.max}`;
}

/** One line for an expectation that was not met. */
export function formatFailure({ path, expected, actual, when }: Mismatch & { readonly when?: number }): string {
  const moment = when === undefined ? '' : ` at ${formatClock(when)}`;
  return printable(`${formatPath(path)}${moment}: expected ${describe(expected)}, got ${describe(actual)}`);
}
