import { type NameOf, SCENARIO_SHAPE, type Shape } from '../book/shape';
import type { ReasonCode } from '../model/reason';
import type { AgentState, JobStatus } from '../model/status';
import type { Report } from '../model/views';
import { isRecord } from './data';

export type FieldsShape = Extract<Shape, { type: 'fields' }>;

function fields<Key extends string>(shapes: Record<Key, Shape>): FieldsShape & { fields: Map<string, Shape> } {
  return { type: 'fields', fields: new Map(Object.entries(shapes)), required: [] };
}

function table(keys: NameOf, value: Shape): Shape {
  return { type: 'table', keys, declares: false, value };
}

function names(of: NameOf): Shape {
  return { type: 'list', entry: { type: 'name', of } };
}

/** Takes a record, so that the compiler notices when the union gains a member. */
function choice<Option extends string>(options: Record<Option, 0>): Shape {
  return { type: 'choice', options: Object.keys(options) };
}

function exactOrRange(type: 'number' | 'duration'): Shape {
  return { type: 'either', options: [{ type }, fields({ min: { type }, max: { type } })] };
}

const number = exactOrRange('number');
const time = exactOrRange('duration');
const holding = table('item', number);

const reason = fields({
  code: choice<ReasonCode>({
    'missing-item': 0,
    'missing-facility': 0,
    'missing-skill': 0,
    modifier: 0,
    waiting: 0,
    'wrong-target': 0,
    'too-heavy': 0,
    unreachable: 0,
    'would-trap': 0,
    'waiting-on-job': 0,
    paused: 0,
    'no-agent': 0,
    'target-gone': 0,
    'search-limit': 0,
    condition: 0,
    error: 0,
    refused: 0,
    'no-progress': 0,
  }),
  name: { type: 'name', of: 'id' },
  message: { type: 'text' },
  needed: number,
  available: number,
  heldBy: names('job'),
});
for (const key of ['causes', 'others']) reason.fields.set(key, { type: 'list', entry: reason });

const job = fields<keyof Report['jobs'][string]>({
  status: choice<JobStatus>({
    pending: 0,
    blocked: 0,
    claimed: 0,
    'in-progress': 0,
    complete: 0,
    cancelled: 0,
    failed: 0,
  }),
  reason,
  startedAt: time,
  endedAt: time,
  agents: names('entity'),
});

const agent = fields<keyof Report['agents'][string]>({
  alive: { type: 'boolean' },
  state: choice<AgentState>({ idling: 0, going: 0, picking: 0, delivering: 0, working: 0 }),
  at: { type: 'list', entry: number },
  walked: number,
  holding,
  needs: table('need', number),
  skills: table('skill', fields({ level: number, xp: number })),
});

const element = fields<keyof Report['elements'][string]>({
  kind: { type: 'name', of: 'element' },
  modifiers: names('modifier'),
  visuals: names('id'),
  holding,
});

export const EXPECT_SHAPE: Shape = fields<keyof Report>({
  time,
  jobs: table('job', job),
  agents: table('entity', agent),
  elements: table('entity', element),
  items: holding,
  nodes: table('resource', number),
  reserved: number,
  totals: fields<keyof Report['totals']>({ complete: number, walked: number, worked: time, pickups: number }),
});

function extend(shape: Shape | undefined, more: Record<string, Shape>): FieldsShape {
  const base = shape as FieldsShape;
  return { ...base, fields: new Map([...base.fields, ...Object.entries(more)]) };
}

const script = (SCENARIO_SHAPE as FieldsShape).fields.get('script') as Extract<Shape, { type: 'list' }>;

export const SCRIPT_ENTRY_SHAPE = extend(script.entry, { expect: EXPECT_SHAPE });

export const FILE_SHAPE = extend(SCENARIO_SHAPE, {
  $schema: { type: 'any' },
  facts: { type: 'any' },
  script: { type: 'list', entry: SCRIPT_ENTRY_SHAPE },
  expect: EXPECT_SHAPE,
});

/** The option that is the same sort of thing as the value: a list, an object, or neither. */
export function optionFor(options: readonly Shape[], value: unknown): Shape {
  const wanted = Array.isArray(value) ? ['list', 'position'] : isRecord(value) ? ['fields'] : [];
  return options.find(({ type }) => wanted.includes(type)) ?? options[0];
}
