import type { Checker } from './checker';
import { name } from './leaves';
import { type NameOf, type OutputOf, type Schema, type Schemas, type Shape, schema, shapesOf } from './schema';
import { type Fields, isPlain, isRecord, setOwn } from './values';

export type Outputs<Of extends Schemas> = { [Key in keyof Of]: OutputOf<Of[Key]> };

export function list<Entry>(entry: Schema<Entry>): Schema<Entry[]> {
  return schema({ type: 'list', entry: entry.shape }, 'a list', Array.isArray, (given: unknown[], check) => {
    const checked: Entry[] = [];
    for (let index = 0; index < given.length; index++) checked.push(check.parse(entry, given[index], index) as Entry);
    return checked;
  });
}

/** A list whose reader checks the entries one at a time, so that no second copy of a big input builds up. */
export function entries(entry: Shape): Schema<readonly unknown[]> {
  return schema({ type: 'list', entry }, 'a list', Array.isArray);
}

/** Read into a Map, where `constructor` is a name like any other. */
export function table<Value, Keys extends NameOf>(
  keys: Keys,
  value: Schema<Value>,
  declares = false,
): Schema<Map<string, Value>, { keys: Keys }> {
  const keyName = name(keys);
  const shape = { type: 'table', keys, declares, value: value.shape } as const;
  return schema(shape, 'an object keyed by name', isPlain, (given: Fields, check) => {
    const checked = new Map<string, Value>();
    for (const key of Object.keys(given)) {
      check.parse(keyName, key, key);
      checked.set(key, check.parse(value, given[key], key) as Value);
    }
    return checked;
  });
}

export function nullable<Output>({ shape, expected, accepts, read }: Schema<Output>): Schema<Output | null> {
  return schema<Output | null>(
    { ...shape, nullable: true },
    expected,
    (value) => value === null || accepts(value),
    read && ((value, check) => (value === null ? null : read(value, check))),
  );
}

/** An object with those fields and no others. It is copied only if a field is converted or at fault. */
export function fields<Required extends Schemas, Optional extends Schemas = Record<never, Schema>>(
  required: Required,
  optional?: Optional,
): Schema<Outputs<Required> & Partial<Outputs<Optional>>> {
  const all: Schemas = { ...required, ...optional };
  const needed = Object.keys(required);
  const rules = new Map(Object.entries(all).map(([key, rule]) => [key, { rule, isNeeded: needed.includes(key) }]));

  // Most jobs and things give a few of their many fields, so this walks what is given and not what could be.
  function read(source: Fields, check: Checker): Fields {
    const given = source.constructor === Object ? source : withGetters(source, rules.keys());
    let copy: Record<string, unknown> | undefined;
    let unknown: string[] | undefined;
    let missing = needed.length;
    for (const key in given) {
      const part = given[key];
      const field = rules.get(key);
      if (field === undefined) {
        unknown ??= [];
        unknown.push(key);
      } else if (field.isNeeded) missing--;
      else if (part === undefined) continue;
      const checked = field && check.parse(field.rule, part, key);
      if (checked === part) continue;
      copy ??= flatCopy(given);
      copy[key] = checked;
    }
    if (missing > 0) for (const key of needed) if (!(key in given)) check.fault(`"${key}" is missing`);
    if (unknown) for (const key of unknown) check.faultInKey(check.unknown('field', key, rules.keys()), key);
    return copy ?? given;
  }

  return schema({ type: 'fields', fields: shapesOf(all), required: needed }, 'an object', isRecord, read as never);
}

/** With the fields that it inherits. */
function flatCopy(given: Fields): Record<string, unknown> {
  const copy = {};
  for (const key in given) setOwn(copy, key, given[key]);
  return copy;
}

/** A walk over an instance's keys would miss the getters of its class. */
function withGetters(instance: Fields, known: Iterable<string>): Fields {
  const copy = flatCopy(instance);
  for (const key of known) if (key in instance) copy[key] = instance[key];
  return copy;
}
