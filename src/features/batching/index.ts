import { NOTHING } from '../../model/lists';
import { forceOf } from '../../scheduler/ranking';
import type { SchedulerState } from '../../scheduler/state';
import type { Feature, SaveSection } from '../../simulation/feature';
import { finite, keyedBy, list, map, maybe, set } from '../../simulation/saves/codec';
import { item, point } from '../../simulation/saves/names';
import { record } from '../../simulation/saves/record';
import { agent, job } from '../../simulation/saves/references';
import { isFree } from '../../world/crews';
import type { Job } from '../../world/job-records';
import type { Agent } from '../../world/records';
import {
  carryForNeighbours,
  handOverBatched,
  handOverFrom,
  topUpForNeighbours,
  unbatch,
  unbatchAll,
} from './batched-jobs';
import { fetch } from './fetch';
import { fileBusy, leaveToSooner } from './neighbours';
import { carryForNextRounds } from './next-rounds';
import { forgetFetching, lendHands, noteFetching } from './shared-loads';
import { type Batches, batchesIn, batchOf, type Fetching, fetchesIn, setCarrier } from './state';

const fetchingRow = record<Fetching>({ job, at: point, units: map(item, finite), to: maybe(point) });

const section: SaveSection<Batches> = {
  stateOf: batchesIn,
  shape: record<Batches>({
    byAgent: map<Agent, readonly Job[]>(agent, list(job)),
    fetches: keyedBy(fetchingRow, (row) => row.job),
    toOffer: set(job),
  }),
  link({ world }): void {
    for (const [fetching, { at }] of batchesIn(world).fetches) fetchesIn(world).set(fetching, at);
    for (const { agents } of world.places.values()) for (const each of agents) fileBusy(world, each);
  },
};

/** Saves walking: one trip carries for neighbouring jobs, and idle agents bring some of a big job's loads. */
export const batching: Feature = {
  name: 'batching',
  steps: [fetch],
  section,
  divert: leaveToSooner,
  settingOut(scheduler, worker): void {
    carryForNeighbours(scheduler, worker);
    carryForNextRounds(scheduler, worker);
  },
  dropCarrier: unbatch,
  agentStopped: unbatchAll,
  jobWithdrawn({ world }, withdrawn): void {
    if (withdrawn.carrier) setCarrier(world, withdrawn, undefined);
    forgetFetching(world, withdrawn);
  },
  stageStarting(scheduler, next, worker): void {
    const batch = batchOf(scheduler.world, worker);
    if (batch.length > 0 && (forceOf(scheduler, next) > 0 || next.priority < batch[0].priority))
      unbatchAll(scheduler, worker);
  },
  planReserved({ world }, plan, begins): void {
    if (begins) noteFetching(world, plan);
  },
  stageStarted: ({ world }, _, worker) => fileBusy(world, worker),
  arrived: topUpForNeighbours,
  workBegun: handOverFrom,
  agentLeft({ world }, left, worker): void {
    fileBusy(world, worker);
    forgetFetching(world, left);
  },
  matched: useIdleAgents,
};

function useIdleAgents(scheduler: SchedulerState, agents: readonly Agent[], isLast: boolean): void {
  const { world, queues } = scheduler;
  const idlers = queues.carried.size + batchesIn(world).fetches.size > 0 ? agents.filter(isFree) : NOTHING;
  // What agents have just put down may call for jobs of its own, and only those left over lend a hand.
  if (isLast && world.dirty.size === 0) {
    for (const each of queues.carried.size > 0 ? idlers : NOTHING) handOverBatched(scheduler, each);
    return lendHands(scheduler, idlers);
  }
  if (world.alerted.size === 0) for (const each of idlers) world.alerted.add(each);
  world.unsettled ||= idlers.length + batchesIn(world).toOffer.size > 0;
}
