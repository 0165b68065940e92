import type { SaveSection } from '../../simulation/feature';
import { choice, count, finite, flag, keyedBy, many, maybe, one, or, set, word } from '../../simulation/saves/codec';
import { need, timer } from '../../simulation/saves/names';
import { record } from '../../simulation/saves/record';
import { agent, failIfMissing, job } from '../../simulation/saves/references';
import { type AgentNeeds, type NeedState, type Needs, needsIn } from './state';

const needRow = record<NeedState>({
  need,
  value: finite,
  rate: one,
  slope: count,
  threshold: choice('fine', 'seek', 'urgent', 'empty'),
  job: maybe(job),
  lastValue: or(-1, finite),
  futile: count,
  wasUrgent: flag,
  cause: maybe(word('critical', 'again')),
  isPutOff: flag,
  away: count,
  isAtHand: flag,
  method: count,
  gain: count,
});

const agentRow = record<AgentNeeds>({
  agent,
  states: many(needRow),
  since: count,
  timer: timer('need'),
  check: timer('need-check'),
});

export const needsSection: SaveSection<Needs> = {
  stateOf: needsIn,
  shape: record<Needs>({
    byAgent: keyedBy(agentRow, (row) => row.agent),
    toTend: set(agent),
    goingOn: set(agent),
  }),
  clearAway(from): void {
    for (const needs of needsIn(from.scheduler.world).byAgent.values()) {
      for (const state of needs.states) if (state.job) failIfMissing(from, state.job, state.need);
      needs.states = needs.states.filter((state) => !from.misses(state.need, needs.agent.id));
    }
  },
};
