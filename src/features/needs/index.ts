import type { Need } from '../../model/book';
import { drain, NOTHING } from '../../model/lists';
import { endJob } from '../../scheduler/ending';
import type { Feature } from '../../simulation/feature';
import { asksFor } from '../../tasks/traits';
import type { Agent } from '../../world/records';
import { needJobEnded, tendNeeds } from './jobs';
import { needsSection } from './section';
import { type AgentNeeds, needOf, needsIn, statesOf } from './state';
import { heedOrders, isVital, keepsOrdersWaiting, needForce } from './urgency';
import { isUrgent, needPriority, refill, retimeNeeds, setNeed } from './values';
import { describeNeeds, hasNeedAs } from './views';

/** Hunger, rest and the like: values that fall with time, and the jobs that refill them. */
export const needs: Feature = {
  name: 'needs',
  section: needsSection,
  timers: { need: ({ world }, { agent }: AgentNeeds) => retimeNeeds(world, agent) },

  agentGiven(world, agent, fields): void {
    for (const [need, start] of fields.needs ?? NOTHING) setNeed(world, agent, need, start);
  },
  hasEntry: hasNeedAs,
  describe: describeNeeds,
  removed(world, agent): void {
    needsIn(world).byAgent.delete(agent);
  },

  workChanged: retimeNeeds,
  workFinished(world, agent, { seconds, restores }): void {
    // Work that takes no time cannot refill as it goes.
    if (seconds === 0) for (const [need, amount] of restores ?? NOTHING) refill(world, agent, need, amount);
  },
  satisfy: (world, agent, { need, amount }) => refill(world, agent, need, amount),

  react(scheduler): boolean {
    const agents = drain(needsIn(scheduler.world).toTend);
    for (const agent of agents) tendNeeds(scheduler, agent);
    return agents.length > 0;
  },
  hasWork: ({ world }) => needsIn(world).toTend.size > 0,
  stageStarted({ world }, job, agent): void {
    const state = needOf(world, job);
    if (state) state.wasUrgent ||= isUrgent(world, agent, state);
  },
  agentLeft({ world }, job, agent): void {
    // The need may be fine by now, and the job no longer called for.
    if (job.origin === 'need') needsIn(world).toTend.add(agent);
  },
  jobEnded: needJobEnded,
  agentLeavingPlace(scheduler, agent): void {
    for (const { job } of statesOf(scheduler.world, agent)) if (job) endJob(scheduler, job, 'cancelled');
  },

  isVital,
  willWant({ world, traits }, place, isSuch): boolean {
    const asked = new Set<Need>();
    for (const { agent, states } of needsIn(world).byAgent.values()) {
      for (const { need } of agent.place === place && agent.alive ? states : NOTHING) {
        if (!asked.has(need) && asksFor(traits.of(need.task), isSuch)) return true;
        if (asked.add(need).size === world.book.needs.size) return false;
      }
    }
    return false;
  },
  forceOf: needForce,
  withstands: keepsOrdersWaiting,
  orderGiven: heedOrders,
  priorityOf({ world }, job): number | undefined {
    const state = needOf(world, job);
    return state && needPriority(world, job.pinned as Agent, state);
  },
};
