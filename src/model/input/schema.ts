import type { Checker } from './checker';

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

/** What a schema takes, as plain data, for the tools that walk a file beside it. */
export type Shape = { readonly nullable?: boolean; readonly description?: string } & (
  | { readonly type: 'any' | 'text' | 'boolean' | 'duration' | 'position' }
  /** See `VARIANT_SHAPES`. */
  | { readonly type: 'step' | 'outcome' | 'order' }
  /** `declares` is set where the name is given and not referred to. */
  | { readonly type: 'name'; readonly of: NameOf; readonly declares?: boolean }
  | { readonly type: 'number'; readonly min?: number; readonly max?: number; readonly whole?: boolean }
  | { readonly type: 'choice'; readonly options: readonly string[] }
  | { readonly type: 'list'; readonly entry: Shape }
  | { readonly type: 'table'; readonly keys: NameOf; readonly declares: boolean; readonly value: Shape }
  | { readonly type: 'fields'; readonly fields: ReadonlyMap<string, Shape>; readonly required: readonly string[] }
  | { readonly type: 'either'; readonly options: readonly Shape[] }
);

/** The rule for one part of the input. `Checker.parse` applies it. `Known` is what the compiler knows of its shape. */
export interface Schema<Output = unknown, Known = unknown> {
  readonly shape: Shape & Known;
  /** Completes "expected …", for a value that is not accepted. */
  readonly expected: string;
  readonly accepts: (value: unknown) => boolean;
  /** Checks the parts of an accepted value, or converts it. With none, the value is taken as it is. */
  readonly read: ((value: never, check: Checker) => Output | undefined) | undefined;
}

export type OutputOf<Of> = Of extends Schema<infer Output> ? Output : never;
export type Schemas = Readonly<Record<string, Schema>>;

export function schema<Output, Known = unknown>(
  shape: Shape & NoInfer<Known>,
  expected: string,
  accepts: Schema['accepts'],
  read?: Schema<Output>['read'],
): Schema<Output, Known> {
  return { shape, expected, accepts, read };
}

export function shapesOf(schemas: Schemas): Map<string, Shape> {
  return new Map(Object.entries(schemas).map(([key, { shape }]) => [key, shape]));
}
