import { NOTHING, sortShort } from '../model/lists';
import { distance, type Point } from '../model/space';
import type { JobSearch } from '../planner/stages/job-search';
import type { Crew } from '../world/crews';
import type { Agent } from '../world/records';
import { Contest } from './contest';
import { freeAgentsNear, isAvailable } from './free-agents';
import type { Offer } from './offer';
import { isLocated, isRuledOut } from './queues';
import { isWantedElsewhere } from './specialists';
import { startStage } from './starting';
import type { SchedulerState } from './state';

// The free agents who are considered for a job: those nearest to it, and those nearest to where its trip begins.
const SHORTLIST = 8;
const NEAR_FIRST_STOP = 2;

/** Gives an offered job to the soonest of the free agents who rank it as highly, or remembers why not. */
export function tryOffer(scheduler: SchedulerState, offer: Offer, started: Agent[]): void {
  const { queue, crew } = offer;
  const contest = holdContest(scheduler, offer);
  // If the crew that earned the rank cannot do it, the others may rank something else higher.
  if (!contest.best || (contest.best.lead?.crew !== crew && contest.failures.has(crew)))
    return contest.recordFailures();
  const best = (!queue.agent && sparingSpecialist(scheduler, offer, contest.best)) || contest.best;
  if (scheduler.on.divert(scheduler, best)) return;
  if (offer.overtakes) offer.overtakes.passedOver++;
  startStage(scheduler, best, started);
}

/** Another agent's plan, if the winner is the only one for some other job. */
function sparingSpecialist(scheduler: SchedulerState, offer: Offer, { lead }: JobSearch): JobSearch | undefined {
  const { job } = offer;
  if (!lead || typeof scheduler.policy === 'object' || !isWantedElsewhere(scheduler, lead, job)) return undefined;
  const others = freeAgentsNear(rivalsFor(offer), isLocated(job) ? job.at : job.home, SHORTLIST);
  const contest = new Contest(scheduler, { job, depth: 'route' });
  contest.enter(
    others.filter((agent) => !isWantedElsewhere(scheduler, agent, job)),
    undefined,
  );
  return contest.best;
}

function holdContest(scheduler: SchedulerState, offer: Offer): Contest {
  const { job, queue, agent } = offer;
  const sole = queue.agent ?? (typeof scheduler.policy === 'object' ? agent : undefined);
  const crews = sole ? NOTHING : job.place.crews.length === 1 ? job.place.crews : rivalsFor(offer);
  const isCrowded = crews.reduce((sum, { free }) => sum + free.size, 0) > SHORTLIST;
  const contest = new Contest(scheduler, { job, depth: 'route' }, isCrowded);
  const near = isLocated(job) ? job.at : job.home;
  const agents = sole ? [sole] : freeAgentsNear(crews, near, SHORTLIST);
  // A stage at a facility may be worked far from the job's target.
  const mustVisit =
    job.next || (job.target && agents.length > 1 && scheduler.traits.of(job.task).facilities.length === 0);
  const anchor = mustVisit ? job.at : undefined;
  if (!isCrowded) {
    contest.enter(agents, anchor);
    return contest;
  }
  contest.enter(nearestFirst(agents, near).slice(0, 1), anchor);
  const stop = contest.best?.itinerary?.routedStages[0].stops[0];
  if (stop && stop.start > scheduler.world.now)
    contest.enter(
      nearestFirst(freeAgentsNear(crews, stop.at, NEAR_FIRST_STOP), stop.at).slice(0, NEAR_FIRST_STOP),
      stop.at,
    );
  contest.enter(agents, anchor);
  return contest;
}

function nearestFirst(agents: Agent[], point: Point | undefined): Agent[] {
  return point
    ? sortShort(agents, (a, b) => distance(a.at, point) / a.speed - distance(b.at, point) / b.speed)
    : agents;
}

/** The crew that an offer was ranked for, and the others that are as keen on it. */
function rivalsFor({ job, queue, crew }: Offer): Crew[] {
  const keenness = ({ sample }: Crew): number => sample.preferences.get(job.type) ?? 0;
  const mayCompete = (rival: Crew): boolean =>
    keenness(rival) <= keenness(crew) && !isRuledOut(job, rival) && !isRuledOut(queue, rival);
  return job.place.crews.filter((each) => each === crew || (isAvailable(each, job) && mayCompete(each)));
}
