import * as v from 'valibot';
import { isRecord } from '../values';
import {
  amount,
  anyNumber,
  count,
  entries,
  fields,
  flag,
  hinted,
  isText,
  leaf,
  lifespan,
  list,
  name,
  number,
  percent,
  position,
  quantity,
  type Schema,
  table,
  text,
} from './parts';

export function newId(of: 'entity' | 'job'): Schema<string> {
  const test = (value: unknown): boolean => isText(value) && value[0] !== '#';
  return leaf('an id (text that does not start with "#")', test, { type: 'name', of, declares: true });
}

export const whereabouts = { place: name('place'), faction: name('faction') };
export const typesSchema = list(name('type'));

const needState = fields({}, { value: percent, rate: amount });
const need = hinted(
  v.lazy((value) => (isRecord(value) ? needState : percent)),
  { type: 'either', options: [percent, needState] },
);

const holding = table('item', count);
const entity = { ...whereabouts, modifiers: list(name('modifier')), data: v.unknown() };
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
  agents: entries(agentSchema),
  stacks: entries(stackSchema),
  sites: entries(siteSchema),
  elements: entries(elementSchema),
  nodes: entries(nodeSchema),
};

const map = leaf<string | string[]>(
  'rows of text',
  (value) => typeof value === 'string' || (Array.isArray(value) && [...value].every((row) => typeof row === 'string')),
  { type: 'either', options: [text, list(text)] },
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
    faction: v.nullable(entity.faction),
    owner: v.nullable(ownership.owner),
    carry: v.nullable(abilities.carry),
    allowed: v.nullable(typesSchema),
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
