import { type Path, reject } from '../input-error';
import type { Outcome, Step } from '../steps';

export type Fields = Readonly<Record<string, unknown>>;

const MAX_NESTING = 200;
const MAX_VALUES = 10_000_000;
const SHOWN_LENGTH = 60;

export function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether it is written as `{ … }`, and not a Map or another class's instance. */
export function isPlain(value: unknown): value is Fields {
  // Comparing with Object.prototype would refuse objects from another realm, such as a frame.
  return isRecord(value) && !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value);
}

export function isReadyStep(value: unknown): value is Step {
  return typeof (value as Partial<Step> | undefined)?.activity?.plan === 'function';
}

export function isReadyOutcome(value: unknown): value is Outcome {
  return typeof (value as Partial<Outcome> | undefined)?.effect?.describe === 'function';
}

/** A value as it is quoted in a message. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > SHOWN_LENGTH ? `${value.slice(0, SHOWN_LENGTH)}…` : value);
  }
  if (Array.isArray(value)) {
    return value.length > 4 || value.some(Array.isArray) ? 'a list' : `[${value.map(show).join(', ')}]`;
  }
  if (typeof value === 'function') return 'a function';
  if (isPlain(value)) return 'an object';
  if (typeof value === 'object' && value) return `an instance of ${value.constructor?.name}`;
  return value === undefined ? 'nothing' : String(value);
}

/** Assigning to `__proto__` would set the prototype. */
export function setOwn(owner: object, key: string | number, value: unknown): void {
  if (key !== '__proto__') (owner as Record<string, unknown>)[key] = value;
  else Object.defineProperty(owner, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A private copy of plain data, which is then known to be safe to walk. Ready-made steps and outcomes are shared. */
export function copyOf<Value>(original: Value, path: Path): Value {
  const trail = [...path];
  let values = 1;
  const copyPart = (part: unknown, key: string | number, depth: number): unknown => {
    if (++values > MAX_VALUES) reject([...path], `holds more than ${MAX_VALUES} values`);
    if (typeof part !== 'object') return part;
    trail.push(key);
    const result = copy(part, depth);
    trail.pop();
    return result;
  };
  const copy = (value: unknown, depth: number): unknown => {
    const isList = Array.isArray(value);
    if (!isList && (!isPlain(value) || isReadyStep(value) || isReadyOutcome(value))) return value;
    if (depth > MAX_NESTING) {
      reject(trail.slice(0, path.length + 4), `is nested more than ${MAX_NESTING} deep, or contains itself`);
    }
    if (isList) {
      const list: unknown[] = [];
      for (let index = 0; index < value.length; index++) list.push(copyPart(value[index], index, depth + 1));
      return list;
    }
    const object = {};
    for (const key of Object.keys(value)) {
      const part = value[key];
      // A step and its list of steps are one level.
      setOwn(object, key, copyPart(part, key, Array.isArray(part) ? depth : depth + 1));
    }
    return object;
  };
  return copy(original, 0) as Value;
}

/** Whether two pieces of plain data are equal. Anything else is equal only to itself. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((entry, at) => sameData(entry, b[at]));
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && sameData(a[key], b[key]))
  );
}
