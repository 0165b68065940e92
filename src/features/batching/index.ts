import { NOTHING } from '../../model/lists';
import { forceOf } from '../../scheduler/ranking';
import type { SchedulerState } from '../../scheduler/state';
import type { Feature, SaveSection } from '../../simulation/feature';
import { list, map, set } from '../../simulation/saves/codec';
import { record } from '../../simulation/saves/record';
import { agent, job } from '../../simulation/saves/references';
import { isFree } from '../../world/crews';
import type { Job } from '../../world/job-records';
import type { Agent } from '../../world/records';
import { carryForNeighbours, handOverBatched, handOverFrom, unbatch, unbatchAll } from './batched-jobs';
import { fetch } from './fetch';
import { leaveToNeighbour } from './neighbours';
import { lendHands } from './shared-loads';
import { type Batches, batchesIn, batchOf, setCarrier } from './state';

const section: SaveSection<Batches> = {
  stateOf: batchesIn,
  shape: record<Batches>({ byAgent: map<Agent, readonly Job[]>(agent, list(job)), severalLoads: set(job) }),
};

/** Saves walking: one trip carries for neighbouring jobs, and idle agents bring some of a big job's loads. */
export const batching: Feature = {
  name: 'batching',
  steps: [fetch],
  section,
  divert: leaveToNeighbour,
  settingOut: carryForNeighbours,
  dropCarrier: unbatch,
  agentStopped: unbatchAll,
  jobWithdrawn({ world }, withdrawn): void {
    if (withdrawn.carrier) setCarrier(world, withdrawn, undefined);
  },
  stageStarting(scheduler, next, worker): void {
    const batch = batchOf(scheduler.world, worker);
    if (batch.length > 0 && (forceOf(scheduler, next) > 0 || next.priority < batch[0].priority))
      unbatchAll(scheduler, worker);
  },
  stageStarted({ world }, started, { route }): void {
    if (route.some(({ type }, index) => type === 'pick' && index > 0 && route[index - 1].type === 'deliver'))
      batchesIn(world).severalLoads.add(started);
  },
  workBegun: handOverFrom,
  agentLeft({ world }, left): void {
    batchesIn(world).severalLoads.delete(left);
  },
  matched: useIdleAgents,
};

function useIdleAgents(scheduler: SchedulerState, agents: readonly Agent[], isLast: boolean): void {
  const { world, queues } = scheduler;
  const candidates = queues.carried.size > 0 ? agents : NOTHING;
  if (!isLast) {
    // Whoever is still free after the last round may yet take a batched job over.
    if (world.alerted.size === 0) for (const each of candidates) if (isFree(each)) world.alerted.add(each);
    return;
  }
  for (const each of candidates) if (isFree(each)) handOverBatched(scheduler, each);
  if (batchesIn(world).severalLoads.size === 0) return;
  // What agents have just put down may call for jobs of its own, and only those left over lend a hand.
  if (world.dirty.size > 0) world.unsettled = true;
  else lendHands(scheduler);
}
