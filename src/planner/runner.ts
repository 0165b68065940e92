import type { Cursor, Frame } from '../model/agenda';
import { durationOf, isPromise, mayGoOn, mayStart } from '../model/deeds';
import type { Reason } from '../model/reason';
import type { Deed, OutcomeRules, Progress, State, Step } from '../model/steps';
import { Trail } from '../model/trail';
import { Backup, setFields } from './backup';
import type { Options } from './search/choice';
import { errorReason } from './search/deeds';
import { FactSearch, type Limits } from './search/fact-search';

/** A choice in which a lesser method was taken, and the choices around it. */
interface Compromise {
  readonly cursor: Cursor;
  readonly method: number;
  readonly body: Frame | undefined;
  readonly outer: Compromise | undefined;
}

type Entry =
  | { readonly type: 'deed'; readonly deed: Deed; readonly compromise: Compromise | undefined }
  | { readonly type: 'check'; readonly step: Step }
  | { readonly type: 'outcome'; readonly rules: OutcomeRules; readonly args: unknown }
  | { readonly type: 'later'; readonly cursor: Cursor; readonly compromise: Compromise | undefined };

/** A search that also notes what a runner must check, apply and reconsider on the way. */
class Rehearsal extends FactSearch {
  private readonly log: Entry[] = [];
  agenda: Entry[] = [];
  compromise: Compromise | undefined = undefined;
  /** Limits the first choice to the methods before this one. */
  betterThan = Infinity;

  override perform(deed: Deed): boolean {
    this.append(this.log, { type: 'deed', deed, compromise: this.compromise });
    return super.perform(deed);
  }

  override check(name: string, holds: boolean): boolean {
    if (holds) this.append(this.log, { type: 'check', step: this.step });
    return super.check(name, holds);
  }

  override defer(): boolean {
    const { frame, index, compromise } = this;
    if (frame && this.deeds.length > 0) this.append(this.log, { type: 'later', cursor: { frame, index }, compromise });
    return super.defer();
  }

  protected override watchOver(options: Options): Options {
    const cursor = { frame: this.frame as Frame, index: this.index - 1 };
    const count = Math.min(options.count, this.betterThan);
    this.betterThan = Infinity;
    const take = (method: number): boolean => {
      const taken = options.take(method);
      this.remember(this, 'compromise');
      if (method > 0 && !options.optimises)
        this.compromise = { cursor, method, body: this.frame, outer: this.compromise };
      return taken;
    };
    return { ...options, count, take };
  }

  protected override leave(frame: Frame): boolean {
    this.remember(this, 'compromise');
    if (this.compromise?.body === frame) this.compromise = this.compromise.outer;
    return super.leave(frame);
  }

  protected override changeFacts(rules: OutcomeRules, args: unknown): void {
    this.append(this.log, { type: 'outcome', rules, args });
    super.changeFacts(rules, args);
  }

  protected override found(): void {
    this.agenda = [...this.log];
  }
}

/** Plans a task over a game's own facts and carries it out, tick by tick. */
export class Runner<Facts extends object> {
  /** Why the last tick gave `failed`. */
  reason: Reason | undefined = undefined;
  /** What remains of the plan, last first. */
  private agenda: Entry[] = [];
  /** Seconds spent on the present action, or undefined before it starts. */
  private elapsed: number | undefined = undefined;
  private readonly state: State;

  constructor(
    private readonly root: Cursor,
    readonly facts: Facts,
    private readonly limits: Limits,
  ) {
    this.state = { facts, agent: undefined, target: undefined };
  }

  /** The actions still to do, the present one first. */
  get plan(): Deed[] {
    return this.agenda.flatMap((entry) => (entry.type === 'deed' ? [entry.deed] : [])).reverse();
  }

  /** Works on one action. After `done` or `failed`, the next tick plans afresh. */
  tick(seconds = 0): Progress {
    try {
      this.reason = undefined;
      return this.advance(seconds);
    } catch (error) {
      return this.giveUp(errorReason(this.plan[0]?.name ?? '', error));
    }
  }

  private advance(seconds: number): Progress {
    if (this.agenda.length === 0 || !this.stillGood()) {
      const reason = this.adopt(this.root, undefined);
      if (reason) return this.giveUp(reason);
    }
    if (!this.reachDeed()) return this.agenda.length === 0 ? 'done' : this.giveUp(undefined);
    const { deed } = this.agenda.at(-1) as Entry & { type: 'deed' };
    const { name } = deed;
    this.elapsed = (this.elapsed ?? 0) + seconds;
    const progress = progressOf(deed, this.state, seconds, this.elapsed);
    if (progress === 'failed') return this.giveUp({ code: 'condition', name, message: `${name} failed.` });
    if (progress === 'running') return progress;
    this.applyEffect(deed);
    this.agenda.pop();
    this.elapsed = undefined;
    while (this.agenda.at(-1)?.type === 'outcome') this.applyOutcome();
    return this.agenda.length === 0 ? 'done' : 'running';
  }

  /** Whether the plan can go on, after switching to a better method if one has become possible. */
  private stillGood(): boolean {
    if (!this.reachDeed()) return this.agenda.length === 0;
    const { deed, compromise } = this.agenda.at(-1) as Entry & { type: 'deed' };
    const around: Compromise[] = [];
    for (let each = compromise; each; each = each.outer) around.push(each);
    if (around.reverse().some(({ cursor, outer, method }) => !this.adopt(cursor, outer, method))) return true;
    return (this.elapsed !== undefined || mayStart(deed, this.state)) && mayGoOn(deed, this.state);
  }

  /** Goes through what comes before the next action. False if there is none, or something no longer holds. */
  private reachDeed(): boolean {
    for (let entry = this.agenda.at(-1); entry; entry = this.agenda.at(-1)) {
      if (entry.type === 'deed') return true;
      if (entry.type === 'outcome') this.applyOutcome();
      else if (entry.type === 'later') {
        if (this.adopt(entry.cursor, entry.compromise)) return false;
      } else if (entry.step.activity.plan(new FactSearch(this.facts, this.limits), entry.step.params))
        this.agenda.pop();
      else return false;
    }
    return false;
  }

  private adopt(cursor: Cursor, around: Compromise | undefined, betterThan = Infinity): Reason | undefined {
    const search = new Rehearsal(this.facts, this.limits);
    search.compromise = around;
    search.betterThan = betterThan;
    const reason = search.attempt(cursor);
    if (reason?.code === 'error') throw new Error(reason.message);
    if (reason) return reason;
    this.agenda = search.agenda.reverse();
    this.elapsed = undefined;
    return undefined;
  }

  private applyEffect({ rules, args }: Deed): void {
    const trail = new Trail();
    try {
      rules.effect?.({ ...this.state, set: trail.set }, args);
    } catch (error) {
      trail.rollBack(0);
      throw error;
    }
  }

  private applyOutcome(): void {
    const { rules, args } = this.agenda.pop() as Entry & { type: 'outcome' };
    // The game keeps references into its facts, so they are changed in place.
    const backup = new Backup(this.facts);
    const state = { ...this.state };
    try {
      rules.apply(state, args);
      if (state.facts !== this.facts) setFields(this.facts, state.facts as object);
    } catch (error) {
      backup.restore();
      throw error;
    }
  }

  private giveUp(reason: Reason | undefined): Progress {
    this.reason = reason ?? {
      code: 'condition',
      name: '',
      message: 'A condition that the plan counted on does not hold.',
    };
    this.agenda = [];
    this.elapsed = undefined;
    return 'failed';
  }
}

/** Runs an action for one tick. */
function progressOf(deed: Deed, state: State, seconds: number, elapsed: number): Progress {
  const { name, rules, args } = deed;
  if (!rules.run) return elapsed + 1e-9 >= durationOf(deed, state) ? 'done' : 'running';
  const progress: unknown = rules.run(state, args, seconds);
  if (progress === 'running' || progress === 'done' || progress === 'failed') return progress;
  const given = isPromise(progress) ? 'a promise' : typeof progress === 'string' ? `"${progress}"` : typeof progress;
  throw new TypeError(`The run of ${name} must return "running", "done" or "failed", but gave ${given}.`);
}
