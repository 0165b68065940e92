import type { ElementKind, ModifierChange, Production } from '../model/book';
import type { Subject } from '../model/definitions';
import type { Forms } from '../model/input/forms';
import type { Point } from '../model/space';
import type { Effect } from '../model/steps';
import type { Element, Entity, Thing } from '../world/records';
import type { Scene } from './queue';

/** A kind of outcome that a book can name. Its file holds all that is particular to it. */
export interface BuiltInEffect<Params = unknown, Written extends Forms = Forms> extends Effect<Params> {
  readonly forms: Written;
  /** Changes the world. It must not fail, since the outcomes before it cannot be taken back. */
  apply(context: Application, params: Params): void;
  /** Tells a plan what its later steps may count on. */
  project?(context: OutcomeContext, params: Params): void;
  /** As it would be written in a book. */
  save(params: Params): object;
}

/** What can be done both to the world and to a plan's picture of it. */
export interface OutcomeContext {
  subject(on: Subject): Entity | undefined;
  changeModifier(change: ModifierChange): void;
  rebuild(site: Element, kind: ElementKind): void;
  addItems(production: Production): void;
}

/** An outcome changes the world through this, since importing the world's functions would bundle them with every book. */
export interface Application extends OutcomeContext {
  readonly scene: Scene;
  addSite(at: Point): Element;
  remove(thing: Thing): void;
}

/** Gives every built-in effect the same fields in the same order, which keeps calls to them fast. */
export function defineEffect<Params, Written extends Forms<NoInfer<Params>>>(
  effect: BuiltInEffect<Params, Written>,
): BuiltInEffect<Params, Written> {
  const { name, describe, yields, forms, apply, project, save } = effect;
  return { name, describe, yields, forms, apply, project, save };
}

export function isBuiltInEffect(effect: Effect): effect is BuiltInEffect {
  return 'forms' in effect;
}
