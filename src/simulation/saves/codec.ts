import { copyOf, isRecord } from '../../model/input/values';
import { expected, placed, under } from './damage';
import type { Opening, Saving } from './sessions';

/** How one kind of value is written to JSON and read back. `owner` is the record that it is a field of. */
export interface Codec<Value> {
  /** Undefined leaves it out. */
  save(value: Value, to: Saving, owner?: unknown): unknown;
  load(json: unknown, from: Opening, owner?: unknown): Value;
  /** Set where it may be left out: it is then `usual`, or else what `fresh` makes. */
  readonly optional?: boolean;
  readonly usual?: Value;
  fresh?(from: Opening): Value;
}

/** A codec for every field, so that a field which is added to a record does not compile until it is handled. */
export type Codecs<Value> = { readonly [Key in keyof Value]-?: Codec<Value[Key]> };

/** A record that can be referred to before it is filled in. */
export interface Shape<Value> extends Codec<Value> {
  blank(json: unknown, from: Opening): Value;
  fill(blank: Value, json: unknown, from: Opening): Value;
}

function simple<Value>(load: Codec<Value>['load']): Codec<Value> {
  return { save: (value) => value, load };
}

export const text = simple((json) => (typeof json === 'string' ? json : expected('text', json)));
export const finite = simple((json) => (Number.isFinite(json) ? (json as number) : expected('a number', json)));
export const items = simple<readonly unknown[]>((json) => (Array.isArray(json) ? json : expected('a list', json)));
export const fields = simple((json) => (isRecord(json) ? json : expected('an object', json)));
export const flag = or(
  false,
  simple((json) => (typeof json === 'boolean' ? json : expected('true or false', json))),
);

export const number: Codec<number> = {
  save: (value) => (Number.isFinite(value) ? value : `${value}`),
  load: (json, from) => (json === 'Infinity' || json === '-Infinity' ? +json : finite.load(json, from)),
};
export const count = or(0, number);

export function word<const Word extends string>(...words: Word[]): Codec<Word> {
  return simple((json) =>
    words.includes(json as Word) ? (json as Word) : expected(`one of ${words.join(', ')}`, json),
  );
}

/** One of these words, and usually the first. */
export function choice<const Word extends string>(...words: Word[]): Codec<Word> {
  return or(words[0], word(...words));
}

/** Loads what stands under `key`, which any error then names. */
export function loadPart<Value>(
  key: string | number,
  load: Codec<Value>['load'],
  json: unknown,
  from: Opening,
  owner?: unknown,
): Value {
  try {
    return load(json, from, owner);
  } catch (error) {
    throw under(key, error);
  }
}

/** What is JSON already. */
export function plain<Value>(): Codec<Value> {
  return { save: (value) => copyOf(value, []), load: (json) => copyOf(json as Value, []) };
}

export function or<Value>(usual: Value, codec: Codec<Value>): Codec<Value> {
  return { save: codec.save, load: codec.load, optional: true, usual };
}

export function maybe<Value>(codec: Codec<Value>): Codec<Value | undefined> {
  return or<Value | undefined>(undefined, codec);
}

/** Left out, and worked out again once everything is read. */
export function derived<Value>(usual?: Value): Codec<Value> {
  return or(usual as Value, { save: () => undefined, load: (json) => expected('nothing', json) });
}

/** Saved as something simpler. */
export function via<Value, Simpler>(
  codec: Codec<Simpler>,
  simplify: (value: Value, to: Saving) => Simpler,
  rebuild: (simpler: Simpler, from: Opening, owner: unknown) => Value,
): Codec<Value> {
  return {
    save: (value, to) => codec.save(simplify(value, to), to),
    load: (json, from, owner) => rebuild(codec.load(json, from), from, owner),
  };
}

export function list<Value>({ save, load }: Codec<Value>): Codec<Value[]> {
  return {
    save(values, to): unknown[] {
      const json = new Array<unknown>(values.length);
      for (let index = 0; index < json.length; index++) json[index] = save(values[index], to);
      return json;
    },
    load(json, from, owner): Value[] {
      const given = items.load(json, from);
      const values = given.slice();
      for (let index = 0; index < given.length; index++)
        values[index] = loadPart(index, load, given[index], from, owner);
      return values as Value[];
    },
  };
}

/** A list that is left out when empty. */
export function many<Value>(codec: Codec<Value>): Codec<Value[]> {
  const { save, load } = list(codec);
  return {
    save: (values, to) => (values.length > 0 ? save(values, to) : undefined),
    load,
    optional: true,
    fresh: () => [],
  };
}

/** The same, for a list that is never changed in place. */
export function fixed<Value>(codec: Codec<Value>): Codec<readonly Value[]> {
  return or<readonly Value[]>([], many(codec));
}

export function set<Value>(codec: Codec<Value>): Codec<Set<Value>> {
  return via(
    list(codec),
    (values) => [...values],
    (values) => {
      // Several times quicker than handing the list to the constructor.
      const members = new Set<Value>();
      for (const value of values) members.add(value);
      return members;
    },
  );
}

export function pair<First, Second>(first: Codec<First>, second: Codec<Second>): Codec<[First, Second]> {
  return {
    save: (both, to) => [first.save(both[0], to), second.save(both[1], to)],
    load(json, from, owner): [First, Second] {
      const both = items.load(json, from);
      return [loadPart(0, first.load, both[0], from, owner), loadPart(1, second.load, both[1], from, owner)];
    },
  };
}

/** As a list of pairs, which keeps its order whatever the keys are. */
export function map<Key, Value>(key: Codec<Key>, value: Codec<Value>): Codec<Map<Key, Value>> {
  return via(
    list(pair(key, value)),
    (entries) => [...entries],
    (entries) => new Map(entries),
  );
}

/** A map whose values hold their own keys, as a list of the values. */
export function keyedBy<Key, Value>(codec: Codec<Value>, keyOf: (value: Value) => Key): Codec<Map<Key, Value>> {
  return via(
    list(codec),
    (entries) => [...entries.values()],
    (values) => new Map(values.map((value) => [keyOf(value), value])),
  );
}

/** A record that others share is written once, in a section of its own, and referred to by its position there. */
export function shared<Value>(section: string): Codec<Value> {
  return {
    save(value, to): number {
      const { rows, positions } = to.section(section);
      let position = positions.get(value);
      if (position === undefined) {
        position = rows.push(0) - 1;
        positions.set(value, position);
        rows[position] = to.rows[section].save(value, to);
      }
      return position;
    },
    load(json, from): Value {
      const { rows, values } = from.section(section);
      const position = finite.load(json, from);
      if (values[position]) return values[position] as Value;
      if (!(position in rows)) expected(`a position in ${section}`, json);
      const codec = from.rows[section] as Codec<Value> | Shape<Value>;
      try {
        const value = 'fill' in codec ? codec.blank(rows[position], from) : codec.load(rows[position], from);
        values[position] = value;
        return 'fill' in codec ? codec.fill(value, rows[position], from) : value;
      } catch (error) {
        throw placed([section, position], error);
      }
    },
  };
}

export const unlimited = or(Infinity, number);

export const one = or(1, number);
