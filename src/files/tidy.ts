import { type NameOf, type Shape, VARIANT_SHAPES } from '../book/shape';
import { secondsOrCause } from '../model/input/duration';
import type { Path } from '../model/input-error';
import type { Kind } from '../model/steps';
import { type Fields, isRecord, setOwn } from './data';
import type { Document } from './document';
import { AMBIGUOUS_COMMA, hasAmbiguousComma, isLoneName, toBoolean, toNumber, toOption } from './scalars';
import { FILE_SHAPE, type FieldsShape, optionFor } from './shapes';

export interface NameUse {
  readonly of: NameOf | 'text';
  readonly declares: boolean;
  /** Valid only during the call. */
  readonly path: Path;
  readonly inKey: boolean;
}

export interface TidyOptions {
  readonly kinds: readonly Kind[];
  /** Returns the spelling to use. */
  onName(name: string, use: NameUse): string;
  onMistake(path: Path, message: string, inKey: boolean): void;
}

/** Where `null` says something: it clears a field, or is what the report holds. */
const KEEPS_NULL: readonly unknown[] = ['update', 'tune', 'expect'];
const CONTAINERS: readonly Shape['type'][] = ['list', 'table', 'fields'];
const COORDINATE: Shape = { type: 'number' };

/** Walks a document beside the schemas, and rewrites in place what people type as what the schemas take. */
class Tidier {
  private readonly path: (string | number)[] = [];

  constructor(
    private readonly document: Document,
    private readonly options: TidyOptions,
  ) {}

  fields(given: Fields, { fields, required }: FieldsShape): void {
    for (const key in given) {
      if (fields.has(key)) continue;
      const valid = [...fields.keys()];
      this.rename(given, (each) => toOption(each, valid) as string);
      break;
    }
    for (const key in given) {
      const shape = fields.get(key);
      if (!shape) continue;
      const isLeftEmpty = given[key] === null && CONTAINERS.includes(shape.type) && !KEEPS_NULL.includes(this.region);
      if (!isLeftEmpty) this.child(given, key, shape);
      else if (required.includes(key)) given[key] = shape.type === 'list' ? [] : {};
      else delete given[key];
    }
  }

  /** The top-level key or the script command that the walk is in. */
  private get region(): string | number | undefined {
    return this.path[this.path[0] === 'script' ? 2 : 0];
  }

  private child(owner: object, key: string | number, shape: Shape): void {
    const typed = (owner as Fields)[key];
    const spelling = typeof typed === 'number' ? this.document.parsed.spellings.get(owner)?.get(key) : undefined;
    this.path.push(key);
    const value = this.value(typed, shape, spelling);
    this.path.pop();
    if (value !== typed) setOwn(owner as Fields, String(key), value);
  }

  private value(value: unknown, shape: Shape, spelling: string | undefined): unknown {
    switch (shape.type) {
      case 'either':
        return this.value(value, optionFor(shape.options, value), spelling);
      case 'number':
        if (hasAmbiguousComma(value)) this.complain(AMBIGUOUS_COMMA);
        return toNumber(value);
      case 'duration': {
        const seconds = this.region === 'expect' ? secondsOrCause(value) : undefined;
        return typeof seconds === 'number' ? seconds : value;
      }
      case 'boolean':
        return toBoolean(value);
      case 'choice':
        return toOption(value, shape.options);
      case 'text':
      case 'name': {
        if (typeof value === 'object') return value;
        const text = spelling ?? String(value);
        return shape.type === 'name' ? this.name(text, shape.of, shape.declares) : this.name(text, 'text');
      }
      case 'position':
        return Array.isArray(value) ? this.list(value, COORDINATE) : value;
      case 'list':
        if (Array.isArray(value)) return this.list(value, shape.entry);
        return isLoneName(value) && ['name', 'text'].includes(shape.entry.type)
          ? [this.value(value, shape.entry, spelling)]
          : value;
      case 'any':
        return value;
    }
    if (!isRecord(value)) return value;
    if (shape.type === 'fields') this.fields(value, shape);
    else if (shape.type === 'table') this.table(value, shape);
    else this.variant(value, shape.type);
    return value;
  }

  private list(list: unknown[], entry: Shape): unknown[] {
    for (let index = 0; index < list.length; index++) this.child(list, index, entry);
    return list;
  }

  private table(given: Fields, { keys, declares, value }: Extract<Shape, { type: 'table' }>): void {
    this.rename(given, (key) => {
      this.path.push(key);
      const name = this.name(key, keys, declares, true);
      this.path.pop();
      return name;
    });
    const mayBeEmpty = (value.type === 'either' ? optionFor(value.options, {}) : value).type === 'fields';
    for (const key in given) {
      if (given[key] === null && mayBeEmpty) setOwn(given, key, {});
      else this.child(given, key, value);
    }
  }

  /** The arguments of a game's own kind are left as they are. */
  private variant(given: Fields, role: keyof typeof VARIANT_SHAPES): void {
    const shapes = VARIANT_SHAPES[role];
    const own = this.options.kinds.filter((kind) => kind.role === role).map(({ kind }) => kind);
    const kinds = [...shapes.keys(), ...own];
    const keys = Object.keys(given);
    const named = keys.map((key) => toOption(key, kinds) as string);
    const shape = named.map((key) => shapes.get(key)).find(Boolean) as FieldsShape | undefined;
    if (shape) this.fields(given, shape);
    else this.rename(given, (key) => toOption(key, kinds) as string);
  }

  private name(name: string, of: NameUse['of'], declares = false, inKey = false): string {
    return this.options.onName(name, { of, declares, path: this.path, inKey });
  }

  /** Keeps the keys' order. */
  private rename(given: Fields, spell: (key: string) => string): void {
    const keys = Object.keys(given);
    const spelt = keys.map(spell);
    if (spelt.every((key, index) => key === keys[index])) return;
    const values = Object.values(given);
    const spellings = this.document.parsed.spellings.get(given);
    for (const key of keys) delete given[key];
    for (const [index, key] of spelt.entries()) {
      const spelling = spellings?.get(keys[index]);
      if (Object.hasOwn(given, key)) {
        this.complain(
          `"${keys[spelt.indexOf(key)]}" and "${keys[index]}" are one key, given twice; keep one`,
          keys[index],
        );
        continue;
      }
      setOwn(given, key, values[index]);
      if (spelling) spellings?.set(key, spelling);
    }
  }

  private complain(message: string, key?: string): void {
    this.options.onMistake(key === undefined ? [...this.path] : [...this.path, key], message, key !== undefined);
  }
}

export function tidy(document: Document, options: TidyOptions): void {
  new Tidier(document, options).fields(document.data, FILE_SHAPE);
}
