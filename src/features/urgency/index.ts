import type { Feature, SaveSection } from '../../simulation/feature';
import { set } from '../../simulation/saves/codec';
import { record } from '../../simulation/saves/record';
import { job } from '../../simulation/saves/references';
import { countJob, flow, noteOpening, noteStatus, restoreFlows } from './flow';
import { announceStock, waitForNearerYield } from './nearer-yields';
import { keptForOthers } from './shares';
import { type Calls, callsIn, callWalkers, fileWalker, noteCall } from './walkers';

const section: SaveSection<Calls> = {
  stateOf: callsIn,
  shape: record<Calls>({ jobs: set(job) }),
  link(scheduler): void {
    const { world } = scheduler;
    for (const { agents } of world.places.values()) for (const each of agents) fileWalker(world, each);
    restoreFlows(scheduler);
  },
};

/** Urgency flows to whatever a job waits on, keeps its share of the stock, and turns back those who are only walking. */
export const urgency: Feature = {
  name: 'urgency',
  section,
  countJob(scheduler, counted, sign): void {
    countJob(scheduler, counted, sign);
    if (counted.agent && sign > 0) fileWalker(scheduler.world, counted.agent);
  },
  statusChanged(scheduler, changed, from): void {
    noteStatus(scheduler, changed, from);
    noteCall(scheduler, changed);
  },
  priorityChanged: noteCall,
  wayOpened: noteOpening,
  react: flow,
  postJobs: flow,
  setAside: keptForOthers,
  objectToRoute: waitForNearerYield,
  thingTurnedUp: announceStock,
  stageStarted: ({ world }, _, worker) => fileWalker(world, worker),
  workBegun: ({ world }, worker) => fileWalker(world, worker),
  agentLeft: ({ world }, _, worker) => fileWalker(world, worker),
  matched: callWalkers,
};
