import type { Fields } from '../../model/input/values';
import { type Codec, type Codecs, fields, loadPart, type Shape, word } from './codec';
import { fail } from './damage';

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
    usual,
    fresh,
    isRequired: !optional && !fresh,
  }));
  const byKey = new Map(all.map((field) => [field.key, field]));
  const keys = Object.keys(codecs);
  const required = all.filter(({ isRequired }) => isRequired);
  const made = all.filter(({ fresh }) => fresh);
  const template = templateOf(all);
  const shape: Shape<Value> = {
    save(value, to): Draft {
      const json: Draft = {};
      let position = -1;
      // Walking the value's own keys is far quicker than looking each up, and most hold nothing.
      for (const key in value) {
        position++;
        const part = value[key];
        if (part === undefined) continue;
        // A record's codecs are usually listed in the order of its fields.
        const field = position < keys.length && keys[position] === key ? all[position] : byKey.get(key);
        const saved = field && part !== field.usual ? field.save(part, to, value) : undefined;
        if (saved !== undefined) json[key] = saved;
      }
      return json;
    },
    blank: () => clone(template as Value),
    fill(value, json, from): Value {
      const given = fields.load(json, from);
      const draft = value as Draft;
      let position = -1;
      let missing = required.length;
      for (const key in given) {
        // A save has its keys in the codecs' order unless something has sorted them.
        do position++;
        while (position < keys.length && keys[position] !== key);
        const field =
          position < keys.length ? all[position] : (byKey.get(key) ?? fail(`has an unknown field "${key}"`));
        draft[key] = loadPart(key, field.load, given[key], from, value);
        if (field.isRequired) missing--;
      }
      if (missing > 0) fail(`has no "${required.find(({ key }) => !(key in given))?.key}"`);
      for (const { key, fresh } of made) if (draft[key] === undefined) draft[key] = fresh?.(from);
      return value;
    },
    load: (json, from) => shape.fill(shape.blank(json, from), json, from),
  };
  return shape;
}

/** An object that is parsed holds its fields inline, as a literal does. One built key by key needs a second block. */
function templateOf(all: readonly { key: string; usual: unknown }[]): Draft {
  const template: Draft = JSON.parse(`{${all.map(({ key }) => `"${key}":null`)}}`);
  for (const { key, usual } of all) template[key] = usual;
  return template;
}

/** Records that are told apart by their `type`. */
export function variants<Value extends { readonly type: string }>(
  shapes: { readonly [Type in Value['type']]: Shape<Value & { type: Type }> },
): Shape<Value> {
  const byType = new Map<unknown, Shape<Value>>(Object.entries(shapes));
  const type = word(...Object.keys(shapes));
  const shapeOf: (...given: Parameters<Shape<Value>['blank']>) => Shape<Value> = (json, from) =>
    byType.get(fields.load(json, from).type) ?? (loadPart('type', type.load, (json as Fields).type, from) as never);
  return {
    save: (value, to) => byType.get(value.type)?.save(value, to),
    load: (json, from) => shapeOf(json, from).load(json, from),
    blank: (json, from) => shapeOf(json, from).blank(json, from),
    fill: (blank, json, from) => shapeOf(json, from).fill(blank, json, from),
  };
}
