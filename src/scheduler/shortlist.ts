import { NOTHING } from '../model/lists';
import type { Crew } from '../world/crews';
import type { Agent } from '../world/records';
import { Contest } from './contest';
import { freeAgentsNear, isAvailable } from './free-agents';
import type { Offer } from './offer';
import { isRuledOut } from './queues';
import { ranksByDistance } from './ranking';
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
  if (ranksByDistance(scheduler, queue) && scheduler.on.divert(scheduler, contest.best)) return;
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
