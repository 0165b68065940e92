import { grow, NOTHING, sortShort } from '../model/lists';
import { ShortMap } from '../model/short-map';
import { distance, type Point } from '../model/space';
import type { Failure } from '../planner/misgivings';
import { planJob } from '../planner/plan-job';
import type { Request } from '../planner/request';
import type { Call } from '../planner/routes/parcel';
import type { JobSearch } from '../planner/stages/job-search';
import type { Crew } from '../world/crews';
import type { Agent } from '../world/records';
import { costToReach, positionOf } from '../world/travel';
import { isBarred } from './queues';
import { refuse } from './review';
import type { Yard } from './yard';

// Only this many agents are planned for in full, and only while one could still win.
const MOST_PLANS = 10;

/** Plans a job for some agents, and keeps the one who would finish soonest. */
export class Contest {
  best: JobSearch | undefined = undefined;
  /** By crew, for those of which nobody could start it. */
  readonly failures = new ShortMap<Crew | undefined, Failure>();
  private entered: readonly Agent[] = NOTHING;
  private plans = 0;

  /** `isCrowded` says that there are too many agents to plan for each. */
  constructor(
    private readonly yard: Yard,
    private readonly request: Pick<Request, 'job' | 'depth' | 'interrupts'>,
    private readonly isCrowded = false,
  ) {}

  /** Nearest first. `anchor` is a point that every plan must reach. */
  enter(agents: Agent[], anchor: Point | undefined): void {
    const { world } = this.yard;
    const bound = (agent: Agent): number => (anchor ? distance(positionOf(world, agent), anchor) / agent.speed : 0);
    if (agents.length > 1) sortShort(agents, (a, b) => bound(a) - bound(b) || a.serial - b.serial);
    for (const lead of agents) {
      const { best } = this;
      const failure = this.failures.get(lead.crew);
      if (this.entered.includes(lead) || (failure && !failure.misgivings.watches.has(lead.place.freeKey))) continue;
      if (best && !this.mayBeat(best, lead, bound(lead))) continue;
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

  private mayBeat(best: JobSearch, agent: Agent, travel: number): boolean {
    const leader = best.lead as Agent;
    const alike = agent.crew === leader.crew;
    if (this.plans >= MOST_PLANS || travel + (alike ? best.stages[0].span : 0) >= durationOf(best)) return false;
    return !(this.isCrowded && alike && holdsNoMore(agent, leader)) || startsSooner(agent, leader, best);
  }
}

function durationOf({ itinerary, request, world }: JobSearch): number {
  return request.depth === 'full' ? (itinerary?.duration ?? 0) : (itinerary?.legs[0].end ?? world.now) - world.now;
}

function holdsNoMore(agent: Agent, leader: Agent): boolean {
  return agent.lots.every((lot) =>
    leader.lots.some(
      ({ item, level, quantity }) => item === lot.item && level >= lot.level && quantity >= lot.quantity,
    ),
  );
}

/** Two agents who must fetch the same are told apart by their trips to the furthest of it and on to the work place. */
function startsSooner(agent: Agent, leader: Agent, { itinerary, job: { place } }: JobSearch): boolean {
  const calls = itinerary?.legs[0].calls ?? NOTHING;
  const end = calls[calls.length - 1]?.at;
  let furthest: Call | undefined;
  for (const call of calls)
    if (call.type === 'pick' && (!furthest || distance(call.at, end) > distance(furthest.at, end))) furthest = call;
  if (!furthest) return true;
  const { at: known, parcels } = furthest;
  const secondsFor = ({ at, speed }: Agent): number => {
    const by = (stack: Point): number => (costToReach(place, at, stack) + costToReach(place, end, stack)) / speed;
    const other = parcels[0].source.pool?.lying.nearest(end, 1, undefined, at)[0];
    return Math.min(by(known), other ? by(other.at) : Infinity);
  };
  return secondsFor(agent) < secondsFor(leader);
}
