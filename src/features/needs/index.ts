import type { Need } from '../../model/book';
import { drain, NOTHING } from '../../model/lists';
import { distance } from '../../model/space';
import { endJob } from '../../scheduler/ending';
import type { Feature } from '../../simulation/feature';
import { asksFor } from '../../tasks/traits';
import type { Agent } from '../../world/records';
import { positionOf } from '../../world/travel';
import { checkDeadlines, checkSoon, secondsToSpare } from './deadlines';
import { tendNeeds } from './jobs';
import { keptByOthers, planNeedJob } from './remedies';
import { checkRounds, endRounds, needJobEnded, noteGain, roundsToCome } from './rounds';
import { needsSection } from './section';
import { type AgentNeeds, needOf, needsIn, statesOf } from './state';
import { letStageFinish, meetNeedFirst } from './timing';
import { heedOrders, isVital, keepsOrdersWaiting, needForce } from './urgency';
import { isUrgent, needPriority, refill, retimeNeeds, setNeed } from './values';
import { describeNeeds, hasNeedAs } from './views';

/** Hunger, rest and the like: values that fall with time, and the jobs that refill them. */
export const needs: Feature = {
  name: 'needs',
  section: needsSection,
  timers: { need: ({ world }, { agent }: AgentNeeds) => retimeNeeds(world, agent), 'need-check': checkDeadlines },

  agentGiven(world, agent, fields): void {
    for (const [need, start] of fields.needs ?? NOTHING) setNeed(world, agent, need, start);
    const leap = fields.at ? distance(positionOf(world, agent), fields.at) : 0;
    if (fields.needs?.size || fields.speed !== undefined || 'place' in fields || leap > agent.speed)
      checkSoon(world, agent);
  },
  hasEntry: hasNeedAs,
  describe: describeNeeds,
  removed(world, agent): void {
    world.clock.cancel(needsIn(world).byAgent.get(agent)?.check);
    needsIn(world).byAgent.delete(agent);
  },

  workChanged: retimeNeeds,
  workFinished(world, agent, { seconds, restores }): void {
    for (const [need, amount] of restores ?? NOTHING) {
      noteGain(world, agent, need, amount);
      // Work that takes no time cannot refill as it goes.
      if (seconds === 0) refill(world, agent, need, amount);
    }
  },
  satisfy(world, agent, { need, amount }): void {
    noteGain(world, agent, need, amount);
    refill(world, agent, need, amount);
  },

  react(scheduler): boolean {
    const { toTend, byAgent } = needsIn(scheduler.world);
    const agents = drain(toTend);
    for (const agent of agents) {
      const ofAgent = byAgent.get(agent);
      checkRounds(scheduler, agent);
      if (ofAgent && !ofAgent.check) checkDeadlines(scheduler, ofAgent);
      tendNeeds(scheduler, agent);
    }
    return agents.length > 0;
  },
  hasWork: ({ world }) => needsIn(world).toTend.size > 0,
  needsOf: ({ world }, agent) => statesOf(world, agent).map(({ need }) => need),
  planByDeadline: planNeedJob,
  avoidedBy: keptByOthers,
  divert: (scheduler, plan) => letStageFinish(scheduler, plan) || meetNeedFirst(scheduler, plan),
  matched: endRounds,
  roundsToCome,
  secondsToSpare,
  planReserved({ world }, { job, request }): void {
    const state = needOf(world, job);
    if (state && request.method) state.method = request.method.index;
  },
  stageStarted({ world }, job, agent): void {
    for (const state of statesOf(world, agent)) {
      if (state.job === job) state.wasUrgent ||= isUrgent(world, agent, state);
      else state.isAtHand = false;
    }
  },
  agentLeft({ world }, job, agent): void {
    for (const state of statesOf(world, agent)) state.isPutOff = false;
    // The need may be fine by now, and the job no longer called for.
    if (job.origin === 'need') checkSoon(world, agent);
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
