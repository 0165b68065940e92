import type { AgentState } from '../model/status';

/** What each state may become. Work always ends in idling, since the next stage may be someone else's. */
export const AGENT_STATES: Readonly<Record<AgentState, readonly AgentState[]>> = {
  idling: ['going', 'picking', 'delivering', 'working'],
  going: ['idling', 'going', 'picking', 'delivering', 'working'],
  picking: ['idling', 'going', 'picking', 'delivering', 'working'],
  delivering: ['idling', 'going', 'picking', 'delivering', 'working'],
  working: ['idling'],
};
