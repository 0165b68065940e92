import { grow, NOTHING, sortShort } from '../model/lists';
import { ShortMap } from '../model/short-map';
import { distance, type Point } from '../model/space';
import { planJob } from '../planner/plan-job';
import { type Failure, mayTake, type Request } from '../planner/request';
import type { JobSearch } from '../planner/stages/job-search';
import type { Crew } from '../world/crews';
import type { Agent, Job } from '../world/records';
import { positionOf } from '../world/travel';
import { leaveToNeighbour } from './neighbours';
import { isBarred } from './queues';
import type { Offer } from './ranking';
import { refuse } from './review';
import { claim } from './stages';
import type { Yard } from './yard';

// Only this many agents are planned for in full, nearest first, and only while one could still win.
const SHORTLIST = 8;
const NEAR_FIRST_STOP = 2;

/** Plans a job for some agents, and keeps the one who would finish soonest. */
export class Contest {
  best: JobSearch | undefined = undefined;
  /** By crew, for those of which nobody could start it. */
  readonly failures = new ShortMap<Crew | undefined, Failure>();
  private entered: readonly Agent[] = NOTHING;
  private plans = 0;

  constructor(
    private readonly yard: Yard,
    private readonly request: Pick<Request, 'job' | 'depth' | 'interrupts'>,
  ) {}

  /** `anchor` is a point that every plan must reach. */
  enter(agents: Agent[], anchor: Point | undefined): void {
    const { world } = this.yard;
    const bound = (agent: Agent): number => (anchor ? distance(positionOf(world, agent), anchor) / agent.speed : 0);
    if (agents.length > 1) sortShort(agents, (a, b) => bound(a) - bound(b) || a.serial - b.serial);
    for (const lead of agents) {
      const { best } = this;
      const failure = this.failures.get(lead.crew);
      if (this.entered.includes(lead) || (failure && !failure.misgivings.watches.has(lead.place.freeKey))) continue;
      if (
        best &&
        (this.plans >= SHORTLIST + NEAR_FIRST_STOP ||
          bound(lead) + (lead.crew === best.lead?.crew ? best.stages[0].span : 0) >= durationOf(best))
      )
        continue;
      this.entered = grow(this.entered, lead);
      const { job, depth, interrupts } = this.request;
      const verdict = planJob(this.yard, { job, lead, depth, interrupts });
      if (verdict.ok) {
        this.plans++;
        if (!best || durationOf(verdict.search) < durationOf(best)) this.best = verdict.search;
      } else {
        failure?.misgivings.absorb(verdict.misgivings);
        if (!failure) this.failures.set(lead.crew, verdict);
        if (!verdict.misgivings.personal) return;
      }
    }
  }

  /** Remembers why each crew failed, if nobody won. */
  recordFailures(): void {
    const { job } = this.request;
    for (const [crew, failure] of this.failures)
      if (job.cohort && !isBarred(job.cohort, undefined)) refuse(this.yard, job, crew, failure);
  }
}

function durationOf({ itinerary, request, world }: JobSearch): number {
  return request.depth === 'full' ? (itinerary?.duration ?? 0) : (itinerary?.legs[0].end ?? world.now) - world.now;
}

/** Gives an offered job to the soonest of the free agents who rank it as highly, or remembers why not. */
export function tryOffer(yard: Yard, offer: Offer, started: Agent[]): void {
  const { job, queue, crew, agent } = offer;
  const contest = new Contest(yard, { job, depth: 'route' });
  const sole = queue.agent ?? (typeof yard.policy === 'object' ? agent : undefined);
  if (sole) contest.enter([sole], undefined);
  else {
    const crews = job.place.crews.length === 1 ? job.place.crews : rivalsFor(offer);
    const anchor = job.target && job.at;
    contest.enter(
      freeAgentsNear(crews, anchor ?? job.home, SHORTLIST),
      yard.hasMakers || yard.traits.of(job.task).facilities.length > 0 ? undefined : anchor,
    );
    const stop = crews.some(({ free }) => free.size > SHORTLIST)
      ? contest.best?.itinerary?.legs[0].calls[0]
      : undefined;
    if (stop && stop.start > yard.world.now) contest.enter(freeAgentsNear(crews, stop.at, NEAR_FIRST_STOP), stop.at);
  }
  // If the crew that earned the rank cannot do it, the others may rank something else higher.
  if (!contest.best || (contest.best.lead?.crew !== crew && contest.failures.has(crew)))
    return contest.recordFailures();
  if (queue.nearby && leaveToNeighbour(yard, job, contest.best)) return;
  if (offer.overtakes) offer.overtakes.passedOver++;
  claim(yard, contest.best, started);
}

/** The crew that an offer was ranked for, and the others that are as keen on it. */
function rivalsFor({ job, queue, crew }: Offer): Crew[] {
  const keenness = ({ sample }: Crew): number => sample.preferences.get(job.type) ?? 0;
  const mayCompete = (rival: Crew): boolean =>
    keenness(rival) <= keenness(crew) && !isBarred(job, rival) && !isBarred(queue, rival);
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
