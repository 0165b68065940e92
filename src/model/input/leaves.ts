import type { Position } from '../definitions';
import { secondsOrCause } from './duration';
import { type NameOf, type Schema, schema } from './schema';

export const MAX_COORDINATE = 1e9;

export function isText(value: unknown): value is string {
  return typeof value === 'string' && value !== '';
}

function isCoordinate(value: unknown): boolean {
  return typeof value === 'number' && value >= -MAX_COORDINATE && value <= MAX_COORDINATE;
}

export function isPosition(value: unknown): value is Position {
  return (
    Array.isArray(value) &&
    (value.length === 2 || (value.length === 3 && isCoordinate(value[2]))) &&
    isCoordinate(value[0]) &&
    isCoordinate(value[1])
  );
}

export function name<Of extends NameOf>(of: Of): Schema<string, { of: Of }> {
  return schema({ type: 'name', of }, 'a name', isText);
}

export function number(expected: string, min: number, max = Number.MAX_VALUE): Schema<number> {
  const accepts = (value: unknown): boolean => typeof value === 'number' && value >= min && value <= max;
  return schema({ type: 'number', min, max }, expected, accepts);
}

export function whole(min: number, expected = `a whole number, ${min} or more`): Schema<number> {
  const accepts = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= min;
  return schema({ type: 'number', min, whole: true }, expected, accepts);
}

export function choice<const Option extends string>(...options: Option[]): Schema<Option> {
  const expected = options.map((option) => `"${option}"`).join(' or ');
  return schema({ type: 'choice', options }, expected, (value) => options.includes(value as Option));
}

export const anything: Schema = schema({ type: 'any' }, 'anything', () => true);

function seconds(mayBeZero: boolean): Schema<number, { type: 'duration' }> {
  return schema({ type: 'duration' }, 'a duration', anything.accepts, (value, check) => {
    const result = secondsOrCause(value);
    if (typeof result === 'string') return check.fault(result);
    return mayBeZero || result > 0 ? result : check.fault('must be longer than 0 seconds');
  });
}

export const duration = seconds(true);
export const lifespan = seconds(false);
export const text = schema<string>({ type: 'text' }, 'some text', isText);
export const flag = schema<boolean>({ type: 'boolean' }, 'true or false', (value) => typeof value === 'boolean');
export const quantity = whole(1);
export const count = whole(0);
export const amount = number('a number, 0 or more', 0);
export const percent = number('a number from 0 to 100', 0, 100);
export const anyNumber = number('a number', -Number.MAX_VALUE);
export const position = schema<Position>({ type: 'position' }, '[x, y] or [x, y, z], each within ±1e9', isPosition);
