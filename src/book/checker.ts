import * as v from 'valibot';
import { InputError, type Mistake, type Path } from '../model/input-error';
import { nearest } from './nearest';
import type { Schema } from './schema/parts';
import { copyOf, type Fields, show } from './values';

export const NONE: readonly never[] = Object.freeze([]);
export const NO_ENTRIES: ReadonlyMap<never, never> = new Map<never, never>();

// Without a limit, a file of wrong ids would compare every one with every right one.
const COMPARED_NAMES = 2_000_000;

/** The path may lead into something that has been blanked already. */
function blank(output: unknown, path: Path): void {
  let owner = output as Record<string | number, unknown>;
  for (const key of path.slice(0, -1)) owner = owner instanceof Map ? owner.get(key) : owner?.[key];
  const last = path[path.length - 1];
  if (owner instanceof Map) owner.set(last, undefined);
  else if (owner) owner[last] = undefined;
}

/**
 * Collects the mistakes in one input, and keeps the path to the part being read.
 *
 * Reading goes on past a mistake so as to find the others. Whatever was at fault then reads as undefined, whatever its
 * type says; `finish` throws before such a result gets out.
 */
export class Checker {
  private readonly mistakes: Mistake[] = [];
  private readonly path: (string | number)[];
  private compared = 0;

  constructor(path: Path = NONE) {
    this.path = path.length > 0 ? [...path] : [];
  }

  fault(message: string, ...keys: Path): undefined {
    this.mistakes.push({ path: [...this.path, ...keys], message });
  }

  faultInKey(message: string, ...keys: Path): undefined {
    this.mistakes.push({ path: [...this.path, ...keys], message, inKey: true });
  }

  /** The message for a name that is not among the candidates. */
  unknown(what: string, name: string, candidates: Iterable<string>): string {
    const names = this.compared < COMPARED_NAMES ? [...candidates] : NONE;
    this.compared += names.length;
    return `unknown ${what} ${show(name)}${nearest(name, names)}`;
  }

  parse<Output>(schema: Schema<Output>, value: unknown): Output | undefined {
    if (schema.isSimplyRight?.(value)) return value as Output;
    const { output, issues } = v.safeParse(schema, value);
    if (!issues) return output as Output;
    const faulty = new Map<string, Path>();
    for (const issue of issues) {
      const items = issue.path ?? NONE;
      // valibot takes a list for an object, and then finds fault with its fields.
      const list = items.findIndex(({ type, input }) => type === 'object' && Array.isArray(input));
      const keys = items.slice(0, list < 0 ? undefined : list).map(({ key }) => key as string | number);
      const place = JSON.stringify(keys);
      if (list < 0) this.explain(issue, keys);
      else if (!faulty.has(place)) this.fault(`expected an object, got ${show(items[list].input)}`, ...keys);
      if (list >= 0 || issue.expected !== 'never') faulty.set(place, keys);
    }
    if (faulty.has('[]')) return undefined;
    for (const keys of faulty.values()) blank(output, keys);
    return output as Output;
  }

  copy<Value>(value: Value, key?: string): Value {
    return typeof value === 'object' ? copyOf(value, key === undefined ? this.path : [...this.path, key]) : value;
  }

  within<Result>(key: string | number, read: () => Result): Result {
    this.path.push(key);
    const result = read();
    this.path.pop();
    return result;
  }

  /** Reads each entry of the list under `key`, and leaves out those that give nothing. */
  each<Entry, Result>(
    key: string,
    list: readonly Entry[] | undefined,
    read: (entry: Entry) => Result | undefined,
  ): readonly Result[] {
    if (!list?.length) return NONE;
    const results: Result[] = [];
    const last = this.path.push(key, 0) - 1;
    for (let index = 0; index < list.length; index++) {
      this.path[last] = index;
      const result = read(list[index]);
      if (result !== undefined) results.push(result);
    }
    this.path.length = last - 1;
    return results;
  }

  find<Value>(what: string, table: ReadonlyMap<string, Value>, name: string | undefined, key?: string): Value {
    const found = name === undefined ? undefined : table.get(name);
    if (found === undefined && name !== undefined) {
      this.fault(this.unknown(what, name, table.keys()), ...(key === undefined ? NONE : [key]));
    }
    return found as Value;
  }

  /** Looks up the names that key the table under `key`. */
  findKeys<Key, Value>(
    what: string,
    table: ReadonlyMap<string, Key>,
    entries: ReadonlyMap<string, Value> | undefined,
    key: string,
  ): ReadonlyMap<Key, Value> {
    if (!entries?.size) return NO_ENTRIES;
    const resolved = new Map<Key, Value>();
    for (const [name, value] of entries) {
      const found = table.get(name);
      if (found === undefined) this.faultInKey(this.unknown(what, name, table.keys()), key, name);
      else if (value !== undefined) resolved.set(found, value);
    }
    return resolved;
  }

  finish<Result>(result: Result | undefined): Result {
    if (this.mistakes.length > 0) throw new InputError(this.mistakes);
    return result as Result;
  }

  private explain(issue: v.BaseIssue<unknown>, keys: Path): void {
    const owner = keys.slice(0, -1);
    if (issue.type !== 'strict_object') {
      const isWhole = issue.kind === 'transformation';
      this.fault(isWhole ? issue.message : `expected ${issue.message}, got ${show(issue.input)}`, ...keys);
    } else if (issue.expected === 'Object') {
      this.fault(`expected an object, got ${show(issue.input)}`, ...keys);
    } else if (issue.expected === 'never') {
      this.explainFields(issue.path?.[owner.length].input as Fields, issue.message.split(' '), owner);
    } else {
      this.fault(`${issue.expected} is missing`, ...owner);
    }
  }

  // valibot stops at an object's first unknown field.
  private explainFields(given: Fields, valid: readonly string[], keys: Path): void {
    for (const field in given) {
      if (!valid.includes(field)) this.faultInKey(this.unknown('field', field, valid), ...keys, field);
    }
  }
}
