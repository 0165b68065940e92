import * as v from 'valibot';
import type { Position } from '../../model/definitions';
import { secondsOrCause } from '../duration';
import { type Fields, isPlain, isRecord } from '../values';

export type Schema<Output = unknown> = v.GenericSchema<unknown, Output> & {
  /** True only if parsing would give back an equal value and no issue. */
  readonly isSimplyRight?: (value: unknown) => boolean;
};

type Leaf = v.CustomSchema<unknown, string>;

/** What a name refers to. `supply` is an item or a category; `kind` is an element, a resource, an item or `site`. */
export type NameOf =
  | 'item'
  | 'supply'
  | 'skill'
  | 'modifier'
  | 'element'
  | 'resource'
  | 'need'
  | 'task'
  | 'kind'
  | 'type'
  | 'entity'
  | 'job'
  | 'id'
  | 'place'
  | 'faction';

/** What a custom schema accepts, for the tools that walk schemas. */
export type Hint =
  | { readonly type: 'text' | 'boolean' | 'duration' | 'position' | 'step' | 'outcome' | 'order' }
  | { readonly type: 'name'; readonly of: NameOf; readonly declares?: boolean }
  | { readonly type: 'number'; readonly min: number; readonly max: number; readonly whole?: boolean }
  | { readonly type: 'list'; readonly entry: Schema }
  | { readonly type: 'table'; readonly keys: NameOf; readonly declares: boolean; readonly value: Schema }
  | { readonly type: 'either'; readonly options: readonly Schema[] };

export const MAX_COORDINATE = 1e9;

export function hinted<Output>(schema: Schema<Output>, hint: Hint): Schema<Output> {
  return Object.assign(schema, { hint });
}

/** A schema's message says what it expects. One predicate is several times quicker than a pipe of actions. */
export function leaf<Output>(expected: string, test: (value: unknown) => boolean, hint: Hint): Schema<Output> {
  return hinted(v.custom<Output>(test, expected), hint);
}

export function isText(value: unknown): value is string {
  return typeof value === 'string' && value !== '';
}

export function isPosition(value: unknown): value is Position {
  if (!Array.isArray(value) || value.length < 2 || value.length > 3) return false;
  for (const part of value) if (typeof part !== 'number' || !(Math.abs(part) <= MAX_COORDINATE)) return false;
  return true;
}

export function name(of: NameOf): Schema<string> {
  return leaf('a name', isText, { type: 'name', of });
}

export function number(expected: string, min: number, max = Number.MAX_VALUE): Schema<number> {
  const test = (value: unknown): boolean => typeof value === 'number' && value >= min && value <= max;
  return leaf(expected, test, { type: 'number', min, max });
}

export function whole(min: number, expected = `a whole number, ${min} or more`): Schema<number> {
  const test = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= min;
  return leaf(expected, test, { type: 'number', min, max: Number.MAX_SAFE_INTEGER, whole: true });
}

export function choice<const Option extends string>(...options: Option[]): Schema<Option> {
  return v.picklist(options, options.map((option) => `"${option}"`).join(' or '));
}

export function list<Entry>(entry: Schema<Entry>): Schema<Entry[]> {
  return v.array(entry, 'a list');
}

/** A list whose reader checks the entries one at a time, so that no second copy of a big input builds up. */
export function entries(entry: Schema): Schema<readonly unknown[]> {
  return leaf('a list', Array.isArray, { type: 'list', entry });
}

/** Read into a Map, since valibot's `record` passes over keys such as `constructor`. */
export function table<Value>(keys: NameOf, value: Schema<Value>, declares = false): Schema<Map<string, Value>> {
  return v.pipe(
    leaf<Fields>('an object keyed by name', isPlain, { type: 'table', keys, declares, value }),
    v.transform((given) => new Map(Object.entries(given))),
    v.map(name(keys), value) as v.GenericSchema<Map<string, unknown>, Map<string, Value>>,
  );
}

type Entries = Readonly<Record<string, Schema>>;
type Outputs<Of extends Entries> = { [Key in keyof Of]: v.InferOutput<Of[Key]> };

/** An object with those fields and no others. Its message lists them, for suggestions. */
export function fields<Required extends Entries, Optional extends Entries = Record<never, Schema>>(
  required: Required,
  optional?: Optional,
): Schema<Outputs<Required> & Partial<Outputs<Optional>>> {
  const all: Record<string, Schema> = { ...required };
  for (const key in optional) all[key] = v.optional(optional[key]);
  const schema: Schema = v.strictObject(all, Object.keys(all).join(' '));
  return Object.assign(schema as Schema<never>, { isSimplyRight: quickTest({ ...required, ...optional }, required) });
}

/**
 * Most jobs and things give a few of their many fields, all of them leaves. Asking only those leaves takes a fraction
 * of valibot's time. Anything else, right or wrong, is left to valibot.
 */
function quickTest(all: Entries, required: Entries): (value: unknown) => boolean {
  const leaves = Object.keys(all).filter((key) => all[key].type === 'custom' && !('pipe' in all[key]));
  const tests = new Map(leaves.map((key) => [key, (all[key] as Leaf).check]));
  const needed = Object.keys(required);
  return (value) => {
    if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return false;
    for (const key in value) if (!tests.get(key)?.(value[key])) return false;
    for (const key of needed) if (!(key in value)) return false;
    return true;
  };
}

function seconds(mayBeZero: boolean): Schema<number> {
  const read = v.rawTransform<unknown, number>(({ dataset, addIssue, NEVER }) => {
    const result = secondsOrCause(dataset.value);
    if (typeof result === 'number' && (mayBeZero || result > 0)) return result;
    addIssue({ message: result === 0 ? 'must be longer than 0 seconds' : String(result) });
    return NEVER;
  });
  return v.pipe(hinted(v.unknown(), { type: 'duration' }), read);
}

export const duration = seconds(true);
export const lifespan = seconds(false);
export const text = leaf<string>('some text', isText, { type: 'text' });
export const flag = leaf<boolean>('true or false', (value) => typeof value === 'boolean', { type: 'boolean' });
export const quantity = whole(1);
export const count = whole(0);
export const amount = number('a number, 0 or more', 0);
export const percent = number('a number from 0 to 100', 0, 100);
export const anyNumber = number('a number', -Number.MAX_VALUE);
export const position = leaf<Position>('[x, y] or [x, y, z], each within ±1e9', isPosition, { type: 'position' });
