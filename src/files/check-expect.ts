import type { NameOf, Shape } from '../book/shape';
import type { Checker } from '../model/input/checker';
import { secondsOrCause } from '../model/input/duration';
import { show } from '../model/input/values';
import { type Fields, isRecord } from './data';
import type { Names } from './names';
import { EXPECT_SHAPE, type FieldsShape, optionFor } from './shapes';

const MAY_BE_NULL = ['reason', 'startedAt', 'endedAt', 'kind'];

/** The simulation marks the ids that it makes up, and no file declares those. */
export function isGeneratedId(id: string): boolean {
  return id.includes('#');
}

export function checkKeys(check: Checker, given: Fields, { fields }: FieldsShape, what = 'field'): void {
  for (const key in given) if (!fields.has(key)) check.faultInKey(check.unknown(what, key, fields.keys()), key);
}

/** Checks an `expect`, where a misspelt name would otherwise pass as a missing count. */
export function checkExpect(check: Checker, names: Names, expected: unknown): void {
  function unknownName(of: NameOf, name: string): string | undefined {
    if (of === 'id' || isGeneratedId(name) || names.resolve(of, name)) return undefined;
    return check.unknown(of === 'entity' ? 'id' : of, name, names.all(of));
  }

  function checkFields(given: Fields, shape: FieldsShape): void {
    checkKeys(check, given, shape);
    for (const [key, inner] of shape.fields) {
      const value = given[key];
      if (value === undefined || (value === null && MAY_BE_NULL.includes(key))) continue;
      check.within(key, () => checkValue(value, inner));
    }
    if (!shape.fields.has('min')) return;
    if (Object.keys(given).length === 0) check.fault('a range needs a "min", a "max" or both');
    const { min, max } = given;
    if (typeof min === 'number' && typeof max === 'number' && min > max)
      check.fault(`no number is from ${min} up to ${max}`);
  }

  function checkTable(given: Fields, shape: Extract<Shape, { type: 'table' }>): void {
    for (const [name, value] of Object.entries(given)) {
      const message = unknownName(shape.keys, name);
      if (message) check.faultInKey(message, name);
      check.within(name, () => checkValue(value, shape.value));
    }
  }

  /** Returns what is wrong with the value itself, having reported whatever is wrong inside it. */
  function faultIn(value: unknown, shape: Shape): string | undefined {
    const expectedA = (what: string): string => `expected ${what}, got ${show(value)}`;
    switch (shape.type) {
      case 'either':
        return faultIn(value, optionFor(shape.options, value));
      case 'fields':
      case 'table':
        if (!isRecord(value)) return expectedA('an object');
        if (shape.type === 'fields') checkFields(value, shape);
        else checkTable(value, shape);
        return undefined;
      case 'list':
        if (!Array.isArray(value)) return expectedA('a list');
        for (const [index, entry] of value.entries()) check.within(index, () => checkValue(entry, shape.entry));
        return undefined;
      case 'choice':
        if (typeof value !== 'string') return expectedA(`one of ${shape.options.join(', ')}`);
        return shape.options.includes(value) ? undefined : check.unknown('value', value, shape.options);
      case 'name':
        return typeof value === 'string' ? unknownName(shape.of, value) : expectedA('a name');
      case 'duration':
        return Number.isFinite(value) ? undefined : String(secondsOrCause(value));
      case 'number':
        return Number.isFinite(value) ? undefined : expectedA('a number, or { min, max }');
      case 'boolean':
        return typeof value === 'boolean' ? undefined : expectedA('true or false');
      default:
        return typeof value === 'string' ? undefined : expectedA('some text');
    }
  }

  function checkValue(value: unknown, shape: Shape): void {
    const message = faultIn(value, shape);
    if (message) check.fault(message);
  }

  if (expected !== undefined) check.within('expect', () => checkValue(expected, EXPECT_SHAPE));
}
