import type { Fields } from '../../book/values';
import { type Codec, type Codecs, fields, type Shape, word } from './codec';

type Draft = Record<string, unknown>;

/** Records that come by the thousand bring their own `clone`: a spread that only ever sees one shape is far quicker. */
export function record<Value>(
  codecs: Codecs<Value>,
  clone = (template: Value): Value => ({ ...template }),
): Shape<Value> {
  const all = Object.entries<Codec<unknown>>(codecs).map(([key, { save, load, optional, usual, fresh }]) => ({
    key,
    save,
    load,
    optional,
    usual,
    fresh,
  }));
  const byKey = new Map(all.map((field) => [field.key, field]));
  const needed = all.filter(({ optional, fresh }) => fresh || !optional);
  const template = Object.fromEntries(all.map(({ key, usual }) => [key, usual]));
  const shape: Shape<Value> = {
    save(value, to): Draft {
      const json: Draft = {};
      // Walking the value's own keys is far quicker than looking each up, and most hold nothing.
      for (const key in value) {
        const part = value[key];
        const field = part === undefined ? undefined : byKey.get(key);
        const saved = field && part !== field.usual ? field.save(part, to, value) : undefined;
        if (saved !== undefined) json[key] = saved;
      }
      return json;
    },
    blank: () => clone(template as Value),
    fill(value, json, from): Value {
      const given = fields.load(json, from);
      const draft = value as Draft;
      for (const key in given)
        draft[key] = from.read(key, byKey.get(key) ?? from.fail(`has an unknown field "${key}"`), given[key], value);
      for (const { key, fresh } of needed)
        if (given[key] === undefined) draft[key] = fresh ? fresh(from) : from.fail(`has no "${key}"`);
      return value;
    },
    load: (json, from) => shape.fill(shape.blank(json, from), json, from),
  };
  return shape;
}

/** Records that are told apart by their `type`. */
export function variants<Value extends { readonly type: string }>(
  shapes: { readonly [Type in Value['type']]: Shape<Value & { type: Type }> },
): Shape<Value> {
  const byType = shapes as unknown as Record<string, Shape<Value>>;
  const type = word(...Object.keys(shapes));
  const shapeOf: (...given: Parameters<Shape<Value>['blank']>) => Shape<Value> = (json, from) =>
    byType[from.read('type', type, (fields.load(json, from) as Fields).type)];
  return {
    save: (value, to) => byType[value.type].save(value, to),
    load: (json, from) => shapeOf(json, from).load(json, from),
    blank: (json, from) => shapeOf(json, from).blank(json, from),
    fill: (blank, json, from) => shapeOf(json, from).fill(blank, json, from),
  };
}
