import { distance, type Point } from '../model/space';
import type { Agent } from '../world/records';
import type { World } from '../world/world';
import { workRate } from './skills';
// When an agent will be through with its stage. Walks that have not begun count as straight lines, so these are lower
// bounds, and they stay the same for as long as one action lasts.

/** A wait of no more than this many seconds is not worth changing course for. */
export const SHORT_WAIT = 10;

/** A place, and when an agent will be there. */
export interface Whereabouts {
  readonly at: Point;
  readonly time: number;
}

/** When it gets to the last stop of its route. For one who is working, that is now. */
export function arrivalOf(world: World, agent: Agent): number {
  const { route, state, speed } = agent;
  if (state === 'working') return world.now;
  const isHandling = state === 'picking' || state === 'delivering';
  let time = actionEnd(world, agent);
  let from = state === 'going' ? route[0].at : agent.at;
  for (let index = isHandling ? 1 : 0; index < route.length; index++) {
    const { type, at } = route[index];
    time += distance(from, at) / speed + (type === 'pick' || type === 'deliver' ? world.settings.handling : 0);
    from = at;
  }
  return time;
}

/** The seconds of work that are left in its stage, at its own rate. */
export function workLeft(world: World, agent: Agent): number {
  const { job, state, levels } = agent;
  if (state === 'working') return actionEnd(world, agent) - world.now;
  if (!job?.stage) return 0;
  const { seconds = 0, maker, trains } = job.stage;
  return Math.max(0, seconds - (job.progress?.get(maker) ?? 0)) / workRate(trains, levels);
}

/** Where and when its stage ends. */
export function stageEnd(world: World, agent: Agent): Whereabouts {
  const { route } = agent;
  const at = route.length > 0 ? route[route.length - 1].at : agent.at;
  return { at, time: arrivalOf(world, agent) + workLeft(world, agent) };
}

function actionEnd({ now }: World, { timer, hosted, span }: Agent): number {
  return timer?.time ?? now + (hosted ? span * (1 - hosted.share) : 0);
}
