import { grow, NOTHING } from '../model/lists';
import type { Point } from '../model/space';
import { mayTake } from '../planner/request';
import type { Crew } from '../world/crews';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { Contest } from './contest';
import { leaveToNeighbour } from './neighbours';
import { isRuledOut } from './queues';
import { type Offer, ranksByDistance } from './ranking';
import { startStage } from './stages';
import type { SchedulerState } from './state';

// The free agents who are considered for a job: those nearest to it, and those nearest to where its trip begins.
const SHORTLIST = 8;
const NEAR_FIRST_STOP = 2;

/** Gives an offered job to the soonest of the free agents who rank it as highly, or remembers why not. */
export function tryOffer(scheduler: SchedulerState, offer: Offer, started: Agent[]): void {
  const { job, queue, crew } = offer;
  const contest = holdContest(scheduler, offer);
  // If the crew that earned the rank cannot do it, the others may rank something else higher.
  if (!contest.best || (contest.best.lead?.crew !== crew && contest.failures.has(crew)))
    return contest.recordFailures();
  if (ranksByDistance(scheduler, queue) && leaveToNeighbour(scheduler, job, contest.best)) return;
  if (offer.overtakes) offer.overtakes.passedOver++;
  startStage(scheduler, contest.best, started);
}

function holdContest(scheduler: SchedulerState, offer: Offer): Contest {
  const { job, queue, agent } = offer;
  const sole = queue.agent ?? (typeof scheduler.policy === 'object' ? agent : undefined);
  const crews = sole ? NOTHING : job.place.crews.length === 1 ? job.place.crews : rivalsFor(offer);
  const isCrowded = crews.some(({ free }) => free.size > SHORTLIST);
  const contest = new Contest(scheduler, { job, depth: 'route' }, isCrowded);
  const agents = sole ? [sole] : freeAgentsNear(crews, job.target ? job.at : job.home, SHORTLIST);
  const mustVisit = agents.length > 1 && !scheduler.hasMakers && scheduler.traits.of(job.task).facilities.length === 0;
  const anchor = mustVisit && job.target ? job.at : undefined;
  if (isCrowded) {
    contest.enter(agents.slice(0, 1), anchor);
    const stop = contest.best?.itinerary?.routedStages[0].stops[0];
    if (stop && stop.start > scheduler.world.now)
      contest.enter(freeAgentsNear(crews, stop.at, NEAR_FIRST_STOP), stop.at);
  }
  contest.enter(agents, anchor);
  return contest;
}

/** The crew that an offer was ranked for, and the others that are as keen on it. */
function rivalsFor({ job, queue, crew }: Offer): Crew[] {
  const keenness = ({ sample }: Crew): number => sample.preferences.get(job.type) ?? 0;
  const mayCompete = (rival: Crew): boolean =>
    keenness(rival) <= keenness(crew) && !isRuledOut(job, rival) && !isRuledOut(queue, rival);
  return job.place.crews.filter((each) => each === crew || (isAvailable(each, job) && mayCompete(each)));
}

/** Of each crew, the free agents who would get to a point soonest in a straight line. */
export function freeAgentsNear(crews: readonly Crew[], point: Point | undefined, count: number): Agent[] {
  let found: Agent[] = [];
  for (const { free, freeIndex, fastest } of crews) {
    if (point && free.size > count)
      found.push(...freeIndex.nearest(point, count, (agent, bound) => bound * (fastest / agent.speed)));
    else {
      let left = count;
      for (const agent of free)
        if (left-- > 0) found = grow(found, agent);
        else break;
    }
  }
  return found;
}

export function crewsFor(job: Job): Crew[] {
  return job.place.crews.filter((crew) => isAvailable(crew, job));
}

function isAvailable({ sample, free }: Crew, job: Job): boolean {
  return free.size > 0 && mayTake(sample, job);
}
