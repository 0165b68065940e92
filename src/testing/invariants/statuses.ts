import { AGENT_STATES } from '../../agents/states';
import type { SimulationEvent } from '../../model/events';
import type { Simulation } from '../../simulation/api';
import { canBecome } from '../../tasks/lifecycle';
import type { Complain, Rule } from './rule';

/** Job statuses and agent states follow their tables, and every change is told. */
export function statusesRule(simulation: Simulation, complain: Complain): Rule {
  const statuses = new Map(simulation.jobs().map(({ id, status }) => [id, status]));
  const states = new Map(simulation.agents().map(({ id, state }) => [id, state]));

  function hearJob({ job, from, to, reason }: SimulationEvent<'job'>): void {
    const follows = from === null ? to === 'pending' : from === statuses.get(job) && canBecome(from, to);
    if (!follows) complain('lifecycle', `${job} was ${statuses.get(job) ?? 'new'}, and went from ${from} to ${to}`);
    if (!reason && (to === 'blocked' || to === 'failed')) complain('lifecycle', `${job} is ${to} with no reason`);
    statuses.set(job, to);
  }

  function hearState({ agent, from, to }: SimulationEvent<'state'>): void {
    const last = states.get(agent) ?? 'idling';
    if (from !== last || !AGENT_STATES[from].includes(to))
      complain('agent-states', `${agent} was ${last}, and went from ${from} to ${to}`);
    states.set(agent, to);
  }

  return {
    hear(event) {
      if (event.type === 'job') hearJob(event);
      else if (event.type === 'state') hearState(event);
    },
    finish() {
      for (const { id, status } of simulation.jobs())
        if (status !== statuses.get(id)) complain('lifecycle', `${id} became ${status} with no event`);
      for (const { id, state } of simulation.agents())
        if (state !== (states.get(id) ?? 'idling')) complain('agent-states', `${id} began ${state} with no event`);
    },
  };
}
