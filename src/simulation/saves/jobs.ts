import type { Cursor } from '../../model/agenda';
import type { OrderRule } from '../../model/seeds';
import { ShortMap } from '../../model/short-map';
import { type Point, samePoint } from '../../model/space';
import { DEFAULT_PRIORITY } from '../../scheduler/jobs';
import type { Order } from '../../scheduler/orders';
import type { StarvationGuard } from '../../scheduler/starvation-guard';
import type { Job, ModifierCondition, Reservation, Stage, WakeCondition } from '../../world/job-records';
import {
  type Codec,
  choice,
  count,
  derived,
  finite,
  fixed,
  flag,
  list,
  many,
  map,
  maybe,
  number,
  or,
  pair,
  text,
  via,
  word,
} from './codec';
import { cursor } from './cursors';
import { item, label, modifierCheck, need, place, point, skill, timer } from './names';
import { deed, outcome, task } from './recipes';
import { record, variants } from './record';
import { agent, crew, element, entity, job, needState, reason, reservation, thing, wakeCondition } from './references';

const conditions = fixed(record<ModifierCondition>({ subject: entity, check: modifierCheck }));
const priority = or(DEFAULT_PRIORITY, finite);
const ids = fixed(text);

/** Left out of a job wherever it is just what the job's other fields imply. Those are filled in by `link`. */
function unless<Value>(isImplied: (value: Value, job: Job) => boolean, codec: Codec<Value>): Codec<Value> {
  return {
    save: (value, to, owner) => (isImplied(value, owner as Job) ? undefined : codec.save(value, to)),
    load: codec.load,
    optional: true,
  };
}

const stage = record<Stage>({
  kind: choice('work', 'wait', 'haul'),
  seconds: maybe(finite),
  name: or('', text),
  maker: or('', text),
  target: maybe(entity),
  facility: maybe(element),
  centre: maybe(point),
  trains: many(skill),
  restores: maybe(map(need, finite)),
  deed,
  conditions,
  outcomes: many(outcome),
  harvests: flag,
  closes: flag,
  keeps: maybe(element),
  review: flag,
  after: maybe(cursor),
});

export const jobRow = record<Job>(
  {
    id: text,
    serial: finite,
    status: choice('pending', 'blocked', 'claimed', 'in-progress', 'complete', 'cancelled', 'failed'),
    parent: label,
    children: many(text),
    seniority: unless((value, { serial }) => value === serial, finite),
    origin: choice('posted', 'order', 'need', 'hauling', 'child'),
    task,
    type: or('general', text),
    priority,
    place,
    faction: label,
    target: maybe(entity),
    pinned: maybe(agent),
    after: ids,
    order: label,
    need: maybe(needState),
    reason: maybe(reason),
    postedAt: count,
    startedAt: maybe(finite),
    endedAt: maybe(finite),
    workers: ids,
    cursor: unless<Cursor>(
      ({ frame, index }, { status }) => status === 'complete' || (index === 0 && !frame.parent),
      cursor,
    ),
    progress: maybe(map(text, finite)),
    favoured: fixed(finite),
    chosen: fixed(finite),
    home: maybe(point),
    facility: maybe(element),
    reservations: many(reservation),
    agent: maybe(agent),
    stage: maybe(stage),
    foreseen: conditions,
    timer: timer('waited'),
    halted: maybe(reason),
    assigned: maybe(record<Job['assigned'] & {}>({ agent, serial: finite })),
    carrier: maybe(agent),
    urgent: flag,
    setbacks: count,
    refusals: count,
    left: maybe(finite),
    avoided: fixed(thing),
    shunned: ids,
    passedOver: count,
    queue: derived(),
    slot: derived(-1),
    at: unless((at, { target }) => target !== undefined && samePoint(at, target.at), point),
    wakeConditions: fixed(wakeCondition),
  },
  (blank) => ({ ...blank }),
);

export const reservationRow = record<Reservation>(
  {
    job,
    kind: choice('material', 'tool', 'slot', 'harvest', 'room'),
    thing,
    quantity: or(1, finite),
    use: choice('now', 'both', 'later', 'ahead'),
  },
  (blank) => ({ ...blank }),
);

export const wakeConditionRow = record<WakeCondition>({
  subject: derived(),
  crew: maybe(crew),
  reason,
  watches: via(
    list(pair(text, number)),
    (watches) => [...watches],
    (entries) => entries.reduce((watches, entry) => watches.set(...entry), new ShortMap<string, number>()),
  ),
  timer: timer('wake'),
});

export const guardRow = record<StarvationGuard>({
  passed: map(item, finite),
  since: count,
  passes: count,
  wanted: maybe(map(item, finite)),
  patience: count,
  timer: timer('guard'),
});

const idOrPoint: Codec<string | Point> = {
  save: (value, to) => (typeof value === 'string' ? value : point.save(value, to)),
  load: (json, from) => (typeof json === 'string' ? json : point.load(json, from)),
};

type Rule<Type> = OrderRule & { type: Type };

export const orderRow = record<Order>({
  id: text,
  rule: variants<OrderRule>({
    keep: record<Rule<'keep'>>({ type: word('keep'), name: text, quantity: finite }),
    repeat: record<Rule<'repeat'>>({
      type: word('repeat'),
      task,
      target: maybe(idOrPoint),
      times: or(Infinity, finite),
    }),
    each: record<Rule<'each'>>({ type: word('each'), task, kind: label, modifiers: many(modifierCheck) }),
  }),
  priority,
  place: label,
  faction: label,
  jobs: map(job, finite),
  ended: count,
  matching: map(thing, flag),
});
