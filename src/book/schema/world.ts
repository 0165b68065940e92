import { entries, fields, list, nullable, table } from '../../model/input/containers';
import {
  amount,
  anyNumber,
  anything,
  count,
  flag,
  isText,
  lifespan,
  name,
  number,
  percent,
  position,
  quantity,
  text,
} from '../../model/input/leaves';
import { type OutputOf, type Schema, schema } from '../../model/input/schema';
import { isRecord } from '../../model/input/values';

export function newId(of: 'entity' | 'job'): Schema<string> {
  const accepts = (value: unknown): boolean => isText(value) && value[0] !== '#';
  return schema({ type: 'name', of, declares: true }, 'an id (text that does not start with "#")', accepts);
}

export const whereabouts = { place: name('place'), faction: name('faction') };
export const typesSchema = list(name('type'));

const needState = fields({}, { value: percent, rate: amount });
const need = schema<number | OutputOf<typeof needState>>(
  { type: 'either', options: [percent.shape, needState.shape] },
  percent.expected,
  (value) => isRecord(value) || percent.accepts(value),
  (value, check) => (isRecord(value) ? check.parse(needState, value) : value),
);

const holding = table('item', count);
const entity = { ...whereabouts, modifiers: list(name('modifier')), data: anything };
const ownership = { owner: name('entity'), forbidden: flag };
const thing = { id: newId('entity'), ...entity, ...ownership };
const abilities = {
  speed: number('a number above 0', Number.MIN_VALUE),
  radius: amount,
  carry: number('a number, 0 or more', 0, Infinity),
  skills: table('skill', count),
  needs: table('need', need),
  holding,
  allowed: typesSchema,
  preferences: table('type', anyNumber),
};

export const agentSchema = fields({ at: position }, { id: thing.id, ...entity, ...abilities });
export const stackSchema = fields({ item: name('item'), at: position }, { quantity, level: count, ...thing });
export const siteSchema = fields({ at: position }, thing);
export const elementSchema = fields({ kind: name('element'), at: position }, { level: count, holding, ...thing });
export const nodeSchema = fields(
  { kind: name('resource'), at: position },
  { stock: quantity, lifetime: lifespan, ...thing },
);

const additions = {
  agents: entries(agentSchema.shape),
  stacks: entries(stackSchema.shape),
  sites: entries(siteSchema.shape),
  elements: entries(elementSchema.shape),
  nodes: entries(nodeSchema.shape),
};

const map = schema<string | string[]>(
  { type: 'either', options: [text.shape, list(text).shape] },
  'rows of text',
  (value) => typeof value === 'string' || (Array.isArray(value) && [...value].every((row) => typeof row === 'string')),
);

export const additionsSchema = fields({}, additions);
export const worldSchema = fields({}, { map, ...additions });

export const updateSchema = fields(
  { id: name('id') },
  {
    at: position,
    ...entity,
    ...ownership,
    ...abilities,
    faction: nullable(entity.faction),
    owner: nullable(ownership.owner),
    carry: nullable(abilities.carry),
    allowed: nullable(typesSchema),
    quantity: count,
    level: count,
    stock: quantity,
    priority: anyNumber,
  },
);

const placed = ['at', ...Object.keys(entity)];
const owned = [...placed, ...Object.keys(ownership)];

/** The fields of an update that fit each type. */
export const UPDATABLE = {
  agent: [...placed, ...Object.keys(abilities)],
  stack: [...owned, 'quantity', 'level'],
  element: [...owned, 'level', 'holding'],
  node: [...owned, 'stock'],
  job: ['priority', ...Object.keys(whereabouts)],
};
