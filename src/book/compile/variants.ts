import type { Scope } from '../../model/input/lookups';
import type { OutputOf, Schemas } from '../../model/input/schema';
import { type Fields, isRecord, show } from '../../model/input/values';

/** A reader for each of the schemas. It is given the checked fields, and what they were read from. */
export type Readers<Of extends Schemas, Result, In extends Scope = Scope> = {
  readonly [Kind in keyof Of]: (scope: In, given: OutputOf<Of[Kind]>, source: Fields) => Result;
};

/** Steps, outcomes or orders: objects that are told apart by which one key they have. */
export interface Variants<Of extends Schemas, Result, In extends Scope = Scope> {
  readonly what: 'step' | 'outcome' | 'order';
  readonly schemas: Of;
  readonly readers: Readers<Of, Result, In>;
  /** Says where a key belongs that is right somewhere else. */
  misplaced?(key: string, scope: In): string | false;
}

export function readVariant<Of extends Schemas, Result, In extends Scope>(
  scope: In,
  { what, schemas, readers, misplaced }: Variants<Of, Result, In>,
  source: unknown,
): Result | undefined {
  const { book, check } = scope;
  const keys = isRecord(source) ? Object.keys(source) : [];
  if (!isRecord(source) || keys.length === 0) {
    const got = isRecord(source) ? '{}' : show(source);
    return check.fault(`expected an object with one of ${Object.keys(schemas).join(', ')}, got ${got}`);
  }
  let kind: string | undefined;
  for (const key of keys) {
    if (!Object.hasOwn(schemas, key)) continue;
    if (kind) return check.faultInKey(`one ${what} cannot be both "${kind}" and "${key}"; write two`, key);
    kind = key;
  }
  if (kind) return readers[kind](scope, check.parse(schemas[kind], source) as never, source);

  const ownKey = keys.find((key) => book.kinds.get(key)?.role === what);
  if (ownKey !== undefined) {
    for (const key of keys) {
      if (key !== ownKey) check.faultInKey(`unknown field ${show(key)}; arguments go under ${show(ownKey)}`, key);
    }
    return book.kinds.get(ownKey)?.(source[ownKey] as never) as Result;
  }

  // The key at fault is the one that is no kind's field: `hass`, in `{ quantity: 2, hass: 'log' }`.
  const isField = (key: string): boolean =>
    Object.values(schemas).some(({ shape }) => shape.type === 'fields' && shape.fields.has(key));
  const key = keys.find((each) => !isField(each));
  const own = [...book.kinds.values()].filter(({ role }) => role === what).map((each) => each.kind);
  const kinds = [...Object.keys(schemas), ...own];
  if (key === undefined) return check.fault(`this ${what} needs one of ${kinds.join(', ')}`);
  return check.faultInKey(misplaced?.(key, scope) || check.unknown(what, key, kinds), key);
}
