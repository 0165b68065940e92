import { isRecord } from '../model/input/values';
import type { Path } from '../model/input-error';
import type { Report } from '../model/views';

/** Both ends are included. */
export interface Range {
  readonly min?: number;
  readonly max?: number;
}

/** A part of `Value`, in which any number may be a range. */
export type Expected<Value = Report> = Value extends number
  ? number | Range
  : Value extends readonly (infer Element)[]
    ? readonly Expected<Element>[]
    : Value extends object
      ? { readonly [Key in keyof Value]?: Expected<Value[Key]> }
      : Value;

export interface Mismatch {
  /** The keys that lead to it in the report. */
  readonly path: Path;
  readonly expected: unknown;
  /** Undefined where the report has no such entry. */
  readonly actual: unknown;
}

const TOLERANCE = 1e-6;

export function isRange(value: unknown): value is Range {
  const bounds = isRecord(value) ? Object.entries(value) : [];
  return bounds.length > 0 && bounds.every(([key, end]) => (key === 'min' || key === 'max') && typeof end === 'number');
}

function matchesNumber(actual: number, expected: unknown): boolean {
  const range = typeof expected === 'number' ? { min: expected, max: expected } : expected;
  if (!isRange(range)) return false;
  return actual >= (range.min ?? -Infinity) - TOLERANCE && actual <= (range.max ?? Infinity) + TOLERANCE;
}

/** What an entry that the report leaves out stands for. A missing job, agent, element or need stands for nothing. */
function whenMissing([section, , field, name, deeper]: Path): unknown {
  if (section === 'items' || section === 'nodes') return 0;
  if (name === undefined || deeper !== undefined) return undefined;
  if (field === 'skills') return { level: 0, xp: 0 };
  return field === 'holding' || name === 'needed' || name === 'available' ? 0 : undefined;
}

function compare(actual: unknown, expected: unknown, path: Path): Mismatch[] {
  if (isRecord(actual) && isRecord(expected)) {
    return Object.entries(expected).flatMap(([key, part]) => {
      const inner = [...path, key];
      return part === undefined
        ? []
        : compare(Object.hasOwn(actual, key) ? actual[key] : whenMissing(inner), part, inner);
    });
  }
  if (Array.isArray(actual) && Array.isArray(expected) && actual.length === expected.length) {
    return expected.flatMap((part, index) => compare(actual[index], part, [...path, index]));
  }
  const matches = typeof actual === 'number' ? matchesNumber(actual, expected) : actual === expected;
  return matches ? [] : [{ path, expected, actual }];
}

/** Objects match key by key, lists element by element, and numbers to 1e-6 or by range. A missing count matches 0. */
export function matchReport(report: Report, expected: Expected): Mismatch[] {
  return compare(report, expected, []);
}
