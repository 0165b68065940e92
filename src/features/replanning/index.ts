import { arrivalOf, SHORT_WAIT, workLeft } from '../../agents/estimate';
import { distance } from '../../model/space';
import type { Feature, SaveSection } from '../../simulation/feature';
import { keyedBy, many, set } from '../../simulation/saves/codec';
import { point } from '../../simulation/saves/names';
import { record } from '../../simulation/saves/record';
import { agent, thing } from '../../simulation/saves/references';
import type { Agent } from '../../world/records';
import { costBetween } from '../../world/travel';
import type { World } from '../../world/world';
import { heedNews } from './halving';
import { addTrip, endTrip, type Replanning, replanningIn, type Trip } from './trips';

const section: SaveSection<Replanning> = {
  stateOf: replanningIn,
  shape: record<Replanning>({
    trips: keyedBy(record<Trip>({ agent, from: point, to: point }), (trip) => trip.agent),
    news: set(thing),
    openings: many(point),
  }),
  link({ world }): void {
    for (const trip of replanningIn(world).trips.values()) addTrip(world, trip);
  },
};

/** Changes a plan that is under way when something new would halve what is left of it. */
export const replanning: Feature = {
  name: 'replanning',
  section,
  stageStarted({ world }, _, worker): void {
    const to = worker.route.at(-1)?.at;
    if (to && isLong(world, worker)) addTrip(world, { agent: worker, from: worker.at, to });
  },
  workBegun: ({ world }, worker) => endTrip(world, worker),
  agentLeft: ({ world }, _, worker) => endTrip(world, worker),
  thingTurnedUp(world, found): void {
    const { trips, news } = replanningIn(world);
    if (trips.size > 0) news.add(found);
  },
  wayOpened(world, cell): void {
    const { trips, openings } = replanningIn(world);
    if (trips.size > 0) openings.push(cell);
  },
  postJobs: heedNews,
  hasWork: ({ world }) => replanningIn(world).news.size + replanningIn(world).openings.length > 0,
};

/** Whether its walking is more than half of its stage, and worth changing course for. */
function isLong(world: World, worker: Agent): boolean {
  const { place, route, at, speed } = worker;
  const straight = arrivalOf(world, worker) - world.now;
  const first = route[0].at;
  const walking = place.grid ? straight + (costBetween(place, at, first) - distance(at, first)) / speed : straight;
  return walking > Math.max(2 * SHORT_WAIT, workLeft(world, worker));
}
