import type { Demand, FacilityCheck, ModifierCheck, SkillCheck, Wait, Work } from '../model/book';
import type { Subject } from '../model/definitions';
import type { Forms } from '../model/input/forms';
import type { Reason } from '../model/reason';
import type { Activity, PlanContext } from '../model/steps';
import type { Entity } from '../world/records';
import type { Traits } from './traits';

/** A kind of step that a book can name. Its file holds all that is particular to it. */
export interface BuiltInActivity<Params = unknown, Written extends Forms = Forms> extends Activity<Params> {
  readonly forms: Written;
  plan(context: PlanContext & { readonly stage: StageContext }, params: Params): boolean;
  /** Its text in a graph. */
  label(params: Params): string;
  /** As it would be written in a book. Steps inside it may be left compiled. */
  save(params: Params): object;
  /** `certain` is false inside a method. Without this, a step that does more than check is taken to do anything. */
  addTraits?(traits: Traits, params: Params, certain: boolean): void;
}

/** What a step may do with the stage that is being planned. Only a simulation has one. */
export interface StageContext {
  /** The stage's target, its facility if one is chosen yet, or the agent, who stands for all of the same crew. */
  subject(on: Subject): Entity | undefined;
  /** The name of its item, resource or element, counting what earlier stages will have built. */
  kindOf(entity: Entity): string | undefined;
  /** Fails the step for what that subject is like. The job is planned again when the subject changes. */
  reject(on: Subject, reason: Reason): false;
  /** Sets units aside, or has them made. */
  allocate(demand: Demand): boolean;
  /** Tries each facility that will do, and takes a slot at it. */
  chooseFacility(check: FacilityCheck): boolean;
  /** Narrows the choice of who does the stage. */
  limitWorkers(check: SkillCheck): boolean;
  /** Holds the stage back until timers make the check true. It must then stay true until the stage ends. */
  waitUntil(check: ModifierCheck): boolean;
  endWithWork(work: Work): boolean;
  endWithWait(wait: Wait): boolean;
}

/** Gives every built-in activity the same fields in the same order, which keeps the search's calls fast. */
export function defineActivity<Params, Written extends Forms<NoInfer<Params>>>(
  activity: BuiltInActivity<Params, Written>,
): BuiltInActivity<Params, Written> {
  const { name, plan, checksOnly, expand, forms, label, save, addTraits } = activity;
  return { name, plan, checksOnly, expand, forms, label, save, addTraits };
}

export function isBuiltInActivity(activity: Activity): activity is BuiltInActivity {
  return 'forms' in activity;
}

export function withLevel(text: string, level: number): string {
  return level > 0 ? `${text}, level ${level}` : text;
}
