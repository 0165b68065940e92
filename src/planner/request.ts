import type { Whereabouts } from '../agents/estimate';
import type { Item, Task } from '../model/book';
import type { Policy } from '../model/hooks';
import type { Point } from '../model/space';
import type { Step } from '../model/steps';
import type { TraceEntry } from '../model/views';
import type { Register } from '../tasks/register';
import { hasSkillsFor, type TraitCache } from '../tasks/traits';
import type { Job } from '../world/job-records';
import type { Pool } from '../world/place';
import type { Agent, Element, Stack, Thing } from '../world/records';
import type { World } from '../world/world';
import type { FailureCauses } from './failure-causes';
import type { PlannerHooks } from './feature-hooks';
import type { Overlay } from './routes/overlay';
import type { Tours } from './routes/tour';
import type { JobSearch } from './stages/job-search';

/** What planning needs, for as long as a world lasts. */
export interface PlannerContext {
  readonly world: World;
  readonly jobs: Register<Job>;
  readonly traits: TraitCache;
  readonly tours: Tours;
  readonly on: PlannerHooks;
  readonly policy: Policy;
  /** Whether the book has any `auto` task or resource. */
  readonly hasMakers: boolean;
  /** Search steps taken so far, for the planning budget. */
  steps: number;
}

export interface Request {
  readonly job: Job;
  /** Who would do the first stage. */
  readonly lead: Agent | undefined;
  /** `counts` only says whether it can be done, `route` also binds the first stage, and `full` times them all. */
  readonly depth: 'counts' | 'route' | 'full';
  /** Whether the lead would leave its present job for this one. */
  readonly interrupts?: boolean;
  /** Set to plan from where and when the lead's present stage will end. Such a plan is only for comparing. */
  readonly from?: Whereabouts;
  /** Set to route every stage, so that the plan's times can be held against a deadline or another plan. */
  readonly timed?: boolean;
  /** Set to make things wherever that is at all quicker than fetching them. */
  readonly hurries?: boolean;
  /** Things to do without, if the job can. */
  readonly avoids?: readonly Thing[];
  /** For a job that makes more of something, how many units [1]. */
  readonly restocks?: number;
  /** Set to keep to one method of one of the job's own `oneOf`s. */
  readonly method?: { readonly of: readonly Step[]; readonly index: number } | undefined;
  /** Set to choose only materials, for a trip that the lead is making anyway: a point on it, and the stacks it visits. */
  readonly batch?: { readonly at: Point; readonly stacks: readonly Stack[] };
  /** A plan for the same job and another agent of the lead's crew, with nothing changed since. */
  readonly rival?: JobSearch | undefined;
  /** Stock to suppose, on top of what there is. */
  readonly supposed?: ReadonlyMap<Item, number>;
  /** Set to plan from where earlier stages will have left things. */
  readonly overlay?: Overlay;
  readonly trace?: TraceEntry[];
}

/** What one pass of the search may resort to. */
export interface Mode {
  readonly takeover: boolean;
  /** `later`: for any stage but the first, whose makers are in the cursor already. */
  readonly supply: 'never' | 'later' | 'always';
}

/** What the passes for one request share. */
export interface Attempt {
  readonly planner: PlannerContext;
  readonly request: Request;
  readonly causes: FailureCauses;
  /** The facility that the job keeps from an earlier stage, if that can still serve. */
  facility: Element | undefined;
  corrections: Corrections | undefined;
  /** Whether tools in use are counted even where some are free. */
  countsLent: boolean;
  /** `too-much` once units chosen for a stronger colleague have come to nothing. `own` goes by the lead's strength. */
  lift: 'any' | 'too-much' | 'own';
  /** The colleagues whose own things or bans a search has come across. */
  helpers: readonly Agent[];
  /** The one of them whose things makers may draw on. With `instead`, stock that only the lead may use is left out. */
  helper: { readonly agent: Agent; readonly instead: boolean } | undefined;
}

/** Stock that the counts took for granted and the route found to be of no use. */
export interface Corrections {
  readonly usable: Map<Pool, number>;
  readonly excluded: Set<Thing>;
  /** Excluded stacks that may yet serve the makers that come first, each with the stage that it would spoil in. */
  readonly forMakers: Map<Stack, number>;
  /** The pools of which some cannot be reached. */
  readonly cutOff: Set<Pool>;
  /** For items that are quicker made than fetched from afar, where their stock still counts. */
  readonly reach: Map<Item, { readonly centre: Point; readonly radius: number }>;
}

export function copyCorrections({
  usable,
  excluded,
  forMakers,
  cutOff,
  reach,
}: Partial<Corrections> = {}): Corrections {
  return {
    usable: new Map(usable),
    excluded: new Set(excluded),
    forMakers: new Map(forMakers),
    cutOff: new Set(cutOff),
    reach: new Map(reach),
  };
}

export function titleOf(job: Job): string {
  return job.task.name || job.id;
}

/** Whether work on it has begun, so that it keeps its materials. */
export function hasBegun(job: Job): boolean {
  return job.startedAt !== undefined || job.parent !== undefined || job.children.length > 0;
}

/** The only agent who may work on it, if there is one. */
export function soleAgent(job: Job): Agent | undefined {
  return job.assigned?.agent ?? job.pinned;
}

/** Whether it may take a job, and has the skills that the job cannot do without. */
export function isAbleTo({ traits }: PlannerContext, agent: Agent, job: Job): boolean {
  return mayTake(agent, job) && hasSkillsFor(traits.of(job.task), agent);
}

/** No faction goes with every faction. */
export function factionsOverlap(a: string | undefined, b: string | undefined): boolean {
  return a === undefined || b === undefined || a === b;
}

export function mayUse(
  agent: Agent | undefined,
  thing: { faction: string | undefined; owner?: string | undefined },
): boolean {
  return (
    (thing.faction === undefined || thing.faction === agent?.faction) &&
    (thing.owner === undefined || thing.owner === agent?.id)
  );
}

/** Whether it may take the job at all. A personal job, and one that is assigned, are not limited by `allowed`. */
export function mayTake(agent: Agent, job: Job): boolean {
  if (agent.place !== job.place || !agent.alive || !mayUse(agent, job)) return false;
  if (job.assigned) return agent === job.assigned.agent;
  return (job.kind === 'personal' || (agent.allowed?.includes(job.type) ?? true)) && (job.pinned ?? agent) === agent;
}

/** The faction whose agents may help with a job. One that is for a single agent gets no help from that agent's enemies. */
export function helpingFaction(job: Job): string | undefined {
  return job.faction ?? soleAgent(job)?.faction;
}

export function isAlly(agent: Agent, job: Job): boolean {
  return (helpingFaction(job) ?? agent.faction) === agent.faction;
}

/** Whether an agent of the job's place may run a task that makes something for it. */
export function mayHelp(agent: Agent, job: Job, maker: Task | undefined): boolean {
  return isAlly(agent, job) && (agent.allowed?.includes(typeOf(maker)) ?? true);
}

export function typeOf(task: Task | undefined): string {
  return task?.type ?? 'general';
}
