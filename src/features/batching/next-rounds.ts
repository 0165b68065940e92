import { SHORT_WAIT } from '../../agents/estimate';
import { plus } from '../../model/lists';
import { distance } from '../../model/space';
import { plannedLoad } from '../../planner/routes/parcel';
import type { SchedulerState } from '../../scheduler/state';
import type { Agent } from '../../world/records';
import { isOneLoad } from './batched-jobs';

const MOST_ROUNDS = 15;

/**
 * Fills a long trip with more from the same stacks, for the rounds of an order or a need that have yet to be posted. Those units
 * are reserved only until they are in hand, since there is no job to keep them for.
 */
export function carryForNextRounds(scheduler: SchedulerState, agent: Agent): void {
  const { ledger } = scheduler.world;
  const { job, route, speed } = agent;
  const rounds =
    job && job.origin !== 'posted' ? Math.min(MOST_ROUNDS, scheduler.on.roundsToCome(scheduler, job) ?? 0) : 0;
  if (!job || rounds < 1 || !isOneLoad(route)) return;
  const workPlace = route[route.length - 1].at;
  const wanted = route.flatMap((stop) =>
    stop.type === 'pick' && distance(stop.at, workPlace) > (SHORT_WAIT * speed) / 2
      ? stop.reservations.flatMap(({ kind, job: owner, thing, quantity }) =>
          kind === 'material' && owner === job && thing.type === 'stack' ? { stop, stack: thing, quantity } : [],
        )
      : [],
  );
  const load = plannedLoad(agent, agent.carry);
  const weight = wanted.reduce((sum, { stack, quantity }) => sum + stack.item.weight * quantity, 0);
  const times = Math.min(rounds, Math.floor((load.carry - load.weight) / weight));
  for (const { stop, stack, quantity } of wanted) {
    const units = Math.min(times * quantity, ledger.free(stack), load.room(stack.item));
    if (!(units >= 1)) continue;
    load.add(stack.item, units);
    stop.reservations = plus(stop.reservations, ledger.reserve(job, 'cargo', stack, units, 'ahead'));
  }
}
