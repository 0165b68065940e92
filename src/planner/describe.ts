import { pathTo } from '../model/agenda';
import { type Point, samePoint, toPosition } from '../model/space';
import type { Plan, PlannedAction, PlannedStage, PlannedUse } from '../model/views';
import { snap } from '../world/clock';
import { positionOf } from '../world/travel';
import type { Leg } from './routes/parcel';
import type { JobSearch } from './stages/job-search';

/** A fully routed plan, as plain data. */
export function describePlan(search: JobSearch): Plan {
  const { job, lead, itinerary } = search;
  const stages: PlannedStage[] = [];
  let work = 0;
  let last: Leg | undefined;
  for (const leg of itinerary?.legs ?? []) {
    const { worker, kind, span } = leg.draft;
    const from =
      worker && last?.draft.worker === worker
        ? last.calls[last.calls.length - 1].at
        : worker && positionOf(search.world, worker);
    stages.push(describeLeg(search, leg, from));
    if (kind === 'work') work += span;
    if (worker) last = leg;
  }
  return { task: job.task.name, agent: lead?.id ?? null, duration: snap(itinerary?.duration ?? 0), work, stages };
}

function describeLeg({ world: { now }, anchor }: JobSearch, leg: Leg, from: Point | undefined): PlannedStage {
  const { draft } = leg;
  const actions: PlannedAction[] = [];
  const since = (time: number): number => (now === 0 ? time : snap(time - now));
  let here = from;
  let time = since(leg.start);
  for (const { type, at: point, parcels, quantity, start: begins, end: ends } of leg.calls) {
    const at = toPosition(point);
    const start = since(begins);
    const end = since(ends);
    if (here && !samePoint(here, point)) actions.push({ type: 'go', start: time, end: start, at });
    if (type === 'work' && draft.seconds !== undefined) actions.push({ type, start, end, at });
    else if (type !== 'work' && type !== 'shed' && type !== 'stand')
      actions.push({ type, start, end, at, item: parcels[0].source.item.name, quantity });
    here = point;
    time = end;
  }
  if (draft.kind === 'wait')
    actions.push({ type: 'wait', start: time, end: since(leg.end), at: toPosition(draft.centre ?? anchor) });
  return {
    path: pathTo(draft.frame),
    supply: draft.owner !== undefined,
    agent: draft.worker?.id ?? null,
    start: since(leg.start),
    end: since(leg.end),
    target: draft.target?.id ?? null,
    facility: draft.facility?.id ?? null,
    materials: leg.materials.length > 0 ? (leg.materials as PlannedUse[]) : [],
    tools: leg.tools.length > 0 ? (leg.tools as PlannedUse[]) : [],
    actions,
    outcomes: draft.outcomes.map(({ effect, params }) => effect.describe(params)),
  };
}
