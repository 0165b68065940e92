import { type Cursor, enclosing, type Frame } from '../../model/agenda';
import type {
  Demand,
  ElementKind,
  FacilityCheck,
  Item,
  Methods,
  ModifierCheck,
  SkillCheck,
  Wait,
  Work,
} from '../../model/book';
import type { Subject } from '../../model/definitions';
import { NOTHING } from '../../model/lists';
import type { Reason } from '../../model/reason';
import { ShortMap } from '../../model/short-map';
import { ORIGIN, type Point } from '../../model/space';
import type { Deed, Situation, Step } from '../../model/steps';
import { Trail } from '../../model/trail';
import type { StageContext } from '../../tasks/activity';
import type { Job } from '../../world/job-records';
import type { ActiveModifier, Agent, Element, Entity } from '../../world/records';
import { positionOf } from '../../world/travel';
import type { World } from '../../world/world';
import type { FailureCauses } from '../failure-causes';
import type { Supplier } from '../feature-hooks';
import type { Attempt, Corrections, Mode, Request } from '../request';
import type { Itinerary } from '../routes/itinerary';
import type { Overlay } from '../routes/overlay';
import { methodOf, runOf } from '../runs';
import { Blame, type Options, Reach } from '../search/choice';
import { Search } from '../search/search';
import { acceptPlan, type Best } from './accept';
import { kindOf, needModifier } from './conditions';
import { type Draft, newDraft, type Promised, type Source } from './draft';
import { needFacility } from './facilities';
import { firstToTry, needItems } from './items';
import { endWithDeed, endWithWait, endWithWork, finishFrame } from './seal';
import { situationOf } from './situation';
import { needSkill } from './workers';

/** The search for one job's stages, and the world as the steps so far will have left it. */
export class JobSearch extends Search implements StageContext {
  readonly world: World;
  readonly request: Request;
  readonly job: Job;
  readonly lead: Agent | undefined;
  /** Set when this is the forecast of a later stage. */
  readonly overlay: Overlay | undefined;
  readonly causes: FailureCauses;
  readonly corrections: Corrections | undefined;
  /** Whether the lead would leave another job for this one. */
  readonly interrupts: boolean;
  /** The point that "near the job" means. */
  readonly anchor: Point;
  private leadAt: Point | undefined = undefined;
  private view: Situation | undefined = undefined;
  readonly supply: Supplier | undefined;

  readonly stages: Draft[] = [];
  draft: Draft | undefined = undefined;
  /** The maker that the search is inside. */
  owner: Frame | undefined;
  readonly sources = new ShortMap<Item, Source[]>();
  modifiers: readonly { readonly subject: Entity; readonly modifiers: readonly ActiveModifier[] }[] = NOTHING;
  built: { readonly site: Element; readonly kind: ElementKind } | undefined = undefined;
  held: { readonly facility: Element; readonly owner: Frame | undefined } | undefined;
  /** Harvests planned so far, by node id. */
  harvested: Map<string, { count: number }> | undefined = undefined;
  levels: readonly number[];
  xp: readonly (number | undefined)[];
  /** Game time, leaving out all travel. */
  clock: number;

  /** The methods chosen for the first stage. */
  methods: readonly number[] = NOTHING;

  // These stay set through backtracking.
  /** Whether something runs out in time, so that every stage must be routed to check it. */
  timed = false;
  /** Whether the quickest plan is wanted, and not just the first. */
  races = false;
  holdsContended = false;
  skippedLent = false;
  /** Whether it is past the choice that the request has settled. */
  hasKeptTo = false;
  /** Whether a stage after the first had more than one facility to choose from. */
  choseFacility = false;
  /** Every source taken from since the first choice of method, in order. */
  drawnOn: Source[] | undefined = undefined;
  deferred = false;
  /** Whether it stopped short in a long chain that was checked and reserved before. */
  partial = false;

  promised: readonly Promised[] | undefined = undefined;
  /** The game's facts as they were. They are put back even after a plan is found, unlike the plan itself. */
  originals: Trail | undefined = undefined;
  best: Best | undefined = undefined;

  itinerary: Itinerary | undefined = undefined;

  /** The stage at which a route last failed. */
  unroutable: Draft | undefined = undefined;

  constructor(
    readonly attempt: Attempt,
    readonly mode: Mode,
    readonly cursor: Cursor,
  ) {
    const { world } = attempt.planner;
    super(world.settings.searchLimit, world.foundation.compile);
    const { job, lead, trace, overlay } = attempt.request;
    this.world = world;
    this.request = attempt.request;
    this.job = job;
    this.lead = lead;
    this.overlay = overlay;
    this.trace = trace;
    this.causes = attempt.causes;
    this.corrections = attempt.corrections;
    this.interrupts = attempt.request.interrupts === true && lead?.job !== undefined;
    this.anchor = job.target ? positionOf(world, job.target) : (job.home ?? this.start);
    this.owner = enclosing(cursor.frame, 'maker');
    this.held = attempt.facility && { facility: attempt.facility, owner: this.owner };
    this.levels = lead?.levels ?? NOTHING;
    this.xp = lead?.xp ?? NOTHING;
    this.clock = attempt.request.from?.time ?? world.now;
    overlay?.resume(this);
    this.supply = mode.supply === 'never' ? undefined : attempt.planner.on.newSupplier(this);
  }

  /** Where the lead is. */
  get start(): Point {
    this.leadAt ??= (this.overlay ?? this.request.from)?.at ?? (this.lead ? positionOf(this.world, this.lead) : ORIGIN);
    return this.leadAt;
  }

  /** The stage that ended last. */
  get last(): Draft | undefined {
    return this.stages.length > 0 ? this.stages[this.stages.length - 1] : undefined;
  }

  get stage(): StageContext {
    return this;
  }

  get situation(): Situation {
    this.view ??= situationOf(this);
    return this.view;
  }

  subject(on: Subject): Entity | undefined {
    return on === 'agent' ? this.lead : this.open()[on];
  }

  kindOf(entity: Entity): string | undefined {
    return this.built?.site === entity ? this.built.kind.name : kindOf(entity);
  }

  reject(on: Subject, reason: Reason): false {
    const subject = this.subject(on);
    if (subject) this.causes.watchEntity(subject);
    if (on === 'agent') this.causes.watchAgents();
    this.causes.particular = true;
    // No earlier choice changes the target, but one may change the facility.
    return this.fail(reason, on === 'target' ? Blame.step : Blame.anything);
  }

  allocate(demand: Demand): boolean {
    return needItems(this, this.record(), demand);
  }

  chooseFacility(check: FacilityCheck): boolean {
    return needFacility(this, check);
  }

  limitWorkers(check: SkillCheck): boolean {
    return needSkill(this, check);
  }

  waitUntil(check: ModifierCheck): boolean {
    return needModifier(this, check);
  }

  endWithWork(work: Work): boolean {
    return endWithWork(this, work);
  }

  endWithWait(wait: Wait): boolean {
    return endWithWait(this, wait);
  }

  perform(deed: Deed): boolean {
    return endWithDeed(this, deed);
  }

  defer(): boolean {
    if (this.stages.length === 0 || this.owner) return true;
    this.remember(this, 'deferred');
    this.deferred = true;
    this.frame = undefined;
    return true;
  }

  override logFact<Owner extends object>(owner: Owner, key: keyof Owner, value: unknown): void {
    super.logFact(owner, key, value);
    this.originals ??= new Trail();
    this.originals.logFact(owner, key, value);
  }

  override choose({ methods, cheapest }: Methods): boolean {
    const { method } = this.request;
    if (method?.of === methods && !cheapest && !this.owner && !this.hasKeptTo)
      return this.keepTo(methods, method.index);
    const { gives, endsStage } = this.attempt.planner.traits.of(methods);
    const reach = gives ? Reach.anything : endsStage ? Reach.stage : Reach.demands;
    // The methods of a maker whose turn has not come were costed with its chain.
    const optimises = cheapest && !(this.owner && this.stages.length > 0);
    this.races ||= optimises;
    const first = this.owner ? methodOf(runOf(this.owner), methods) : firstToTry(this, methods);
    return this.chooseMethod('oneOf', methods.length, (method) => [methods[method]], reach, optimises, first);
  }

  override fail(reason: Reason, blame: Blame = Blame.anything): false {
    if (reason.code !== 'missing-skill') this.causes.beyondSkills = true;
    this.causes.wasShort = reason.code === 'missing-item' && !this.itinerary;
    this.causes.blameMaker(this.owner?.task, this.stages.length);
    return super.fail(reason, this.supply?.goal ? (Math.max(blame, Blame.demands) as Blame) : blame);
  }

  /** The stage that steps are being added to. */
  open(): Draft {
    if (this.draft) return this.draft;
    const draft = newDraft(this.stages.length, this.owner, this.supply?.goal !== undefined, this.targetNow());
    draft.opensAt = this.clock;
    const facility = this.heldFor(this.owner);
    if (facility) Object.assign(draft, { facility, facilities: [facility], centre: facility.at });
    this.remember(this, 'draft');
    this.draft = draft;
    return draft;
  }

  /** The same, noting the present step as one of its requirements. */
  record(): Draft {
    const draft = this.open();
    this.append(draft.steps, this.step);
    return draft;
  }

  heldFor(owner: Frame | undefined): Element | undefined {
    return this.held && this.held.owner === owner ? this.held.facility : undefined;
  }

  modifiersOn(subject: Entity): readonly ActiveModifier[] {
    for (let at = this.modifiers.length - 1; at >= 0; at--)
      if (this.modifiers[at].subject === subject) return this.modifiers[at].modifiers;
    return subject.modifiers;
  }

  protected leave(frame: Frame): boolean {
    return finishFrame(this, frame);
  }

  protected accept(): boolean {
    return acceptPlan(this);
  }

  protected override methodAt(option: number, count: number, first: number): number {
    if (this.stages.length > 0 || this.supply?.goal) return super.methodAt(option, count, first);
    return this.noteMethod(super.methodAt(option, count, this.job.favoured[this.methods.length] ?? first));
  }

  private keepTo(methods: readonly Step[], method: number): true {
    this.remember(this, 'hasKeptTo');
    this.hasKeptTo = true;
    if (this.stages.length === 0) this.noteMethod(method);
    return this.push([methods[method]]);
  }

  private noteMethod(method: number): number {
    this.remember(this, 'methods');
    this.methods = this.grow(this.methods, method);
    return method;
  }

  protected override watchOver(options: Options): Options {
    this.drawnOn ??= [];
    const { drawnOn } = this;
    const from = drawnOn.length;
    let to = from;
    const closed = (): void => {
      to = drawnOn.length;
    };
    const contended = (): boolean => drawnOn.slice(from, to).some((source) => source.contended);
    return Object.assign(options, { closed, contended });
  }

  /** The target of the stage being planned: the job's own, or the node of a harvest that the planner added. */
  targetNow(): Entity | undefined {
    if (!this.owner) return this.job.target;
    return this.owner.node === undefined ? undefined : this.world.entities.get(this.owner.node);
  }
}
