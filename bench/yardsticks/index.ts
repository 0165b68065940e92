import { DISTRICT_SIDE, TICK, type Workload } from '../workloads/colony';
import { type Builder, Builders, DRYING } from './builders';
import { Grid, Scan } from './indexes';
import { Timers } from './timers';

export interface Effort {
  /** Game seconds. */
  readonly time: number;
  readonly walked: number;
}

/** The usual game job system: it polls every agent each tick, scans for things, and makes a trip for each Has step. */
export function textbook({ world }: Workload): Effort {
  const town = new Builders(world, () => new Scan(), false);
  let now = 0;
  for (; town.wallsLeft > 0; now += TICK) {
    town.reopenDry(now);
    for (const agent of town.agents) {
      agent.due -= TICK;
      if (agent.due > 0) continue;
      if (agent.leg === agent.legs.length) town.next(agent, now);
      agent.due = agent.job ? agent.due + agent.legs[agent.leg++] : 0;
    }
  }
  return { time: now, walked: town.walked };
}

/** Near the limit for this workload: an event heap, a grid index, and one tour for all of a wall's materials. */
export function specialised({ world }: Workload): Effort {
  const extent = [...world.sites, ...world.agents].reduce((most, { at }) => Math.max(most, ...at), 0) + DISTRICT_SIDE;
  const town = new Builders(world, () => new Grid(extent), true);
  const timers = new Timers<Builder>();
  for (const agent of town.agents) timers.push(agent);
  let now = 0;
  while (town.wallsLeft > 0) {
    const agent = timers.pop();
    now = agent.due;
    town.reopenDry(now);
    if (agent.leg === agent.legs.length) town.next(agent, now);
    agent.due = now + (agent.job ? agent.legs[agent.leg++] : DRYING);
    timers.push(agent);
  }
  return { time: now, walked: town.walked };
}
