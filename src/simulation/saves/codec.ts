import { copyOf, type Fields, isRecord, show } from '../../book/values';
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

export function expected(what: string, json: unknown, from: Opening): never {
  return from.fail(`expected ${what}, got ${show(json)}`);
}

function simple<Value>(what: string, passes: (json: unknown) => boolean): Codec<Value> {
  return {
    save: (value) => value,
    load: (json, from) => (passes(json) ? (json as Value) : expected(what, json, from)),
  };
}

export const text = simple<string>('text', (json) => typeof json === 'string');
export const finite = simple<number>('a number', Number.isFinite);
export const items = simple<readonly unknown[]>('a list', Array.isArray);
export const fields = simple<Fields>('an object', isRecord);
export const flag = or(
  false,
  simple<boolean>('true or false', (json) => typeof json === 'boolean'),
);

export const number: Codec<number> = {
  save: (value) => (Number.isFinite(value) ? value : `${value}`),
  load: (json, from) => (json === 'Infinity' || json === '-Infinity' ? +json : finite.load(json, from)),
};
export const count = or(0, number);

export function word<const Word extends string>(...words: Word[]): Codec<Word> {
  return simple(`one of ${words.join(', ')}`, (json) => words.includes(json as Word));
}

/** One of these words, and usually the first. */
export function choice<const Word extends string>(...words: Word[]): Codec<Word> {
  return or(words[0], word(...words));
}

/** What is JSON already. */
export function plain<Value>(): Codec<Value> {
  return { save: (value) => copyOf(value, []), load: (json, from) => copyOf(json as Value, from.path) };
}

export function or<Value>(usual: Value, codec: Codec<Value>): Codec<Value> {
  return { save: codec.save, load: codec.load, optional: true, usual };
}

export function maybe<Value>(codec: Codec<Value>): Codec<Value | undefined> {
  return or<Value | undefined>(undefined, codec);
}

/** Left out, and worked out again once everything is read. */
export function derived<Value>(usual?: Value): Codec<Value> {
  return or(usual as Value, { save: () => undefined, load: (json, from) => expected('nothing', json, from) });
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

export function list<Value>(codec: Codec<Value>): Codec<Value[]> {
  return {
    save: (values, to) => values.map((value) => codec.save(value, to)),
    load: (json, from, owner) => items.load(json, from).map((item, index) => from.read(index, codec, item, owner)),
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
    (values) => new Set(values),
  );
}

export function pair<First, Second>(first: Codec<First>, second: Codec<Second>): Codec<[First, Second]> {
  return {
    save: ([a, b], to) => [first.save(a, to), second.save(b, to)],
    load(json, from, owner): [First, Second] {
      const [a, b] = items.load(json, from);
      return [from.read(0, first, a, owner), from.read(1, second, b, owner)];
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
      if (!(position in rows)) expected(`a position in ${section}`, json, from);
      if (values[position]) return values[position] as Value;
      const codec = from.rows[section] as Codec<Value> | Shape<Value>;
      const { path } = from;
      const row = rows[position];
      from.path = ['save', section, position];
      const value = 'fill' in codec ? codec.blank(row, from) : codec.load(row, from);
      values[position] = value;
      if ('fill' in codec) codec.fill(value, row, from);
      from.path = path;
      return value;
    },
  };
}
