import type { Simulation } from '../../simulation/api';
import { MAIN } from '../../world/world';
import type { Complain, Rule } from './rule';

/** Whether a job has a turn at a facility or node whose slots are all being worked at. */
function isInLine(simulation: Simulation, id: string): boolean {
  const { elements, resources } = simulation.book;
  return simulation.reservations().some(({ job, kind, thing }) => {
    const view = job === id && kind === 'turn' ? simulation.get(thing) : undefined;
    if (view?.type !== 'node' && view?.type !== 'element') return false;
    const slots = (view.type === 'node' ? resources : elements).get(view.kind ?? '')?.slots ?? Infinity;
    return simulation.reservations(thing).filter((each) => each.kind === 'slot').length >= slots;
  });
}

/** A job and its agent agree, and nobody stands in a wall. */
export function agentsRule(simulation: Simulation, complain: Complain): Rule {
  return {
    check() {
      const map = simulation.map();
      const active = [...simulation.jobs('claimed'), ...simulation.jobs('in-progress')];
      const workers = new Map(active.map(({ id, agent }) => [id, agent]));
      for (const { id, alive, state, job, at, place } of simulation.agents()) {
        const isOnIt =
          job !== null && workers.get(job) === id && alive && (state !== 'idling' || isInLine(simulation, job));
        // An idle agent may be stepping out of the way.
        const isFree = job === null && (state === 'idling' || (alive && state === 'going'));
        if (!isOnIt && !isFree)
          complain('assignment', `${id} is ${alive ? state : 'dead'}, with ${job ?? 'no job'}, which does not agree`);
        if (job !== null) workers.delete(job);
        if (alive && place === MAIN && map?.[Math.round(at[1])]?.[Math.round(at[0])] === '#')
          complain('walls', `${id} is inside a wall at [${at.join(', ')}]`);
      }
      for (const job of workers.keys()) complain('assignment', `${job} is under way, but no agent is on it`);
    },
  };
}
