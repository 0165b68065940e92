import type { Task } from '../../model/book';
import type { Position } from '../../model/definitions';
import { findKind, findModifierChecks, findProviders } from '../../model/input/lookups';
import type { OutputOf } from '../../model/input/schema';
import { show } from '../../model/input/values';
import { NOTHING } from '../../model/lists';
import type { JobSeed, OrderRule, OrderSeed } from '../../model/seeds';
import type { Point } from '../../model/space';
import type { JobDefinition } from '../../model/world-definitions';
import { DEFAULT_PRIORITY } from '../../scheduler/jobs';
import { readTask } from '../compile/steps';
import { readVariant, type Variants } from '../compile/variants';
import { jobSchema, orderSchemas } from '../schema/jobs';
import { findEntity, MAIN, placePoint, type WorldScope } from './references';
import { Roster } from './roster';

/** Jobs and orders share their ids, since `cancel` takes either. */
export function checkNewId({ check, known }: WorldScope, id: string | undefined): void {
  if (id === undefined) return;
  const rival = known.hasJob(id) ? 'a job' : known.hasOrder(id) && 'an order';
  if (rival) check.fault(`duplicate id ${show(id)}: ${rival} has it already`, 'id');
}

export function checkAfter({ check, known }: WorldScope, after: readonly string[]): void {
  // A running world may have too many jobs to suggest one.
  const ids = known instanceof Roster ? known.jobs : NOTHING;
  check.each('after', after, (id) => {
    if (id !== undefined && !known.hasJob(id)) check.fault(check.unknown('job', id, ids));
  });
}

function readTarget(
  scope: WorldScope,
  target: string | Position | undefined,
  place = MAIN,
): string | Point | undefined {
  if (typeof target === 'object') return placePoint(scope, target, place, 'target');
  findEntity(scope, target, 'target');
  return target;
}

/** All but its id and its `after`, which depend on the other jobs. */
export function readJobFields(scope: WorldScope, source: unknown): JobSeed | undefined {
  const { check } = scope;
  const given = check.parse(jobSchema, source);
  if (!given) return undefined;
  const written = source as JobDefinition;
  const { id, harvest, agent, priority = DEFAULT_PRIORITY, after = NOTHING, place, faction } = given;
  if (written.harvest === undefined) {
    if (written.task === undefined) check.fault('a job needs a "task", or a node to "harvest"');
  } else if (given.task || given.target) {
    check.faultInKey('"harvest" stands in place of "task" and "target"; give one or the other', 'harvest');
  }
  const node = findEntity(scope, harvest, 'harvest', 'node');
  const task: Task = node?.resource?.harvest ?? readTask(scope, given.task, 'task');
  const pinned = findEntity(scope, agent, 'agent', 'agent');
  const target = harvest ?? readTarget(scope, given.target, place ?? pinned?.place);
  return { id, task, target, agent, priority, after, place, faction };
}

function order(given: Omit<OutputOf<typeof orderSchemas.keep>, 'keep' | 'quantity'>, rule: OrderRule): OrderSeed {
  return {
    id: given.id,
    rule,
    priority: given.priority ?? DEFAULT_PRIORITY,
    place: given.place,
    faction: given.faction,
  };
}

const ORDERS: Variants<typeof orderSchemas, OrderSeed, WorldScope> = {
  what: 'order',
  schemas: orderSchemas,
  readers: {
    keep(scope, given) {
      findProviders(scope, given.keep, 'keep');
      return order(given, { type: 'keep', name: given.keep, quantity: given.quantity });
    },
    repeat: (scope, given) =>
      order(given, {
        type: 'repeat',
        task: readTask(scope, given.repeat, 'repeat'),
        target: readTarget(scope, given.target, given.place),
        times: given.times ?? Infinity,
      }),
    each(scope, given) {
      const [kind, modifiers] = scope.check.within(
        'each',
        () =>
          [
            findKind(scope, given.each?.kind, 'kind'),
            findModifierChecks(scope, given.each?.modifiers, 'target'),
          ] as const,
      );
      return order(given, { type: 'each', task: readTask(scope, given.task, 'task'), kind, modifiers });
    },
  },
};

export function readOrderFields(scope: WorldScope, source: unknown): OrderSeed | undefined {
  const seed = readVariant(scope, ORDERS, source);
  checkNewId(scope, seed?.id);
  return seed;
}
