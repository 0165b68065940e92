import type { Cursor, Frame } from '../../model/agenda';
import { durationOf } from '../../model/deeds';
import { NOTHING } from '../../model/lists';
import type { Reason } from '../../model/reason';
import type { Deed, OutcomeRules, Situation } from '../../model/steps';
import type { StageContext } from '../../tasks/activity';
import { errorReason, limitReason, projectDeed } from './deeds';
import { type Compile, Search } from './search';

export interface Limits {
  /** The search steps that one plan may take before it gives `search-limit`. */
  readonly searchLimit: number;
  readonly compile: Compile;
}

/** The search over a game's own facts alone, with no map, items or simulation. */
export class FactSearch extends Search {
  readonly situation: Situation;
  readonly deeds: Deed[] = [];
  /** The deeds, as they stood before the trail was rolled back. */
  plan = this.deeds;
  seconds = 0;
  private quickest = Infinity;

  constructor(
    facts: unknown,
    private readonly limits: Limits,
  ) {
    super(limits.searchLimit, limits.compile);
    this.situation = { facts, agent: undefined, target: undefined, set: this.set };
  }

  get stage(): StageContext {
    throw new Error(`A ${this.step.activity.name} step needs a simulation: post the task as a job.`);
  }

  /** Undefined if a plan was found. Either way the facts are left as they were. */
  attempt(from: Cursor): Reason | undefined {
    const name = from.frame.task?.name ?? from.frame.steps[0]?.activity.name ?? '';
    try {
      if (this.run(from) || this.quickest < Infinity) return undefined;
      return this.fuel >= 0 && this.reason ? this.reason : limitReason(name, this.limits.searchLimit, this.reason);
    } catch (error) {
      return errorReason(name, error);
    } finally {
      this.rollBack(0);
    }
  }

  perform(deed: Deed): boolean {
    if (deed.rules.duration) {
      this.remember(this, 'seconds');
      this.seconds += durationOf(deed, this.situation);
    }
    if (!projectDeed(this, deed)) return false;
    this.append(this.deeds, deed);
    return true;
  }

  defer(): boolean {
    if (this.deeds.length > 0) this.frame = undefined;
    return true;
  }

  protected found(): void {
    if (this.logging) this.plan = [...this.deeds];
  }

  protected leave({ task }: Frame): boolean {
    for (const { effect, params } of task?.outcomes ?? NOTHING) {
      if (!effect.rules) throw new Error(`A ${effect.name} outcome needs a simulation: post the task as a job.`);
      this.changeFacts(effect.rules, params);
    }
    return true;
  }

  protected changeFacts(rules: OutcomeRules, args: unknown): void {
    rules.expect?.(this.situation, args);
  }

  protected accept(): boolean {
    const more = this.choices.some(({ options, next }) => options.optimises && next < options.count);
    if (!more && this.quickest === Infinity) {
      this.found();
      return true;
    }
    if (this.seconds < this.quickest) this.found();
    this.quickest = Math.min(this.quickest, this.seconds);
    return this.searchOn();
  }
}
