import { pathTo } from '../model/agenda';
import { type Point, samePoint, toPosition } from '../model/space';
import type { Plan, PlannedAction, PlannedStage, PlannedUse } from '../model/views';
import { snap } from '../world/clock';
import { positionOf } from '../world/travel';
import type { RoutedStage } from './routes/parcel';
import { StageList } from './stage-list';
import type { JobSearch } from './stages/job-search';

/** A fully routed plan, as plain data. */
export function describePlan(search: JobSearch): Plan {
  const { job, lead, itinerary } = search;
  const stages = new StageList();
  let last: RoutedStage | undefined;
  for (const routed of itinerary?.routedStages ?? []) {
    const { worker } = routed.draft;
    const from =
      worker && last?.draft.worker === worker
        ? last.stops[last.stops.length - 1].at
        : worker && positionOf(search.world, worker);
    stages.add(routed.draft, describeStage(search, routed, from));
    if (worker) last = routed;
  }
  return { task: job.task.name, agent: lead?.id ?? null, duration: snap(itinerary?.duration ?? 0), ...stages.merged() };
}

function describeStage(
  { world: { now }, anchor }: JobSearch,
  routed: RoutedStage,
  from: Point | undefined,
): PlannedStage {
  const { draft } = routed;
  const actions: PlannedAction[] = [];
  const since = (time: number): number => (now === 0 ? time : snap(time - now));
  let here = from;
  let time = since(routed.start);
  for (const { type, at: point, parcels, quantity, start: begins, end: ends } of routed.stops) {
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
    actions.push({ type: 'wait', start: time, end: since(routed.end), at: toPosition(draft.centre ?? anchor) });
  return {
    path: pathTo(draft.frame),
    supply: draft.owner !== undefined,
    times: 1,
    agent: draft.worker?.id ?? null,
    start: since(routed.start),
    end: since(routed.end),
    target: draft.target?.id ?? null,
    facility: draft.facility?.id ?? null,
    materials: routed.materials.length > 0 ? (routed.materials as PlannedUse[]) : [],
    tools: routed.tools.length > 0 ? (routed.tools as PlannedUse[]) : [],
    actions,
    outcomes: draft.outcomes.map(({ effect, params }) => effect.describe(params)),
  };
}
