import type { Task } from '../book';
import type { TaskDefinition } from '../definitions';
import type { Step } from '../steps';
import { entries, fields, type Outputs, table } from './containers';
import { choice, count, flag, quantity } from './leaves';
import type { Scope } from './lookups';
import type { Schema, Schemas } from './schema';
import type { Fields } from './values';

/** What a step or an outcome is compiled with. Through it, a step can hold others without importing the compiler. */
export interface FormScope extends Scope {
  readSteps(key: string, sources: readonly unknown[] | undefined): readonly Step[];
  /** A task written in place. */
  readTask(given: TaskFields, source: TaskDefinition): Task;
}

export interface TaskFields extends Pick<TaskDefinition, 'type' | 'auto'> {
  readonly steps?: readonly unknown[];
  readonly outcomes?: readonly unknown[];
}

/** One way to write a step or an outcome. */
export interface Form<Params = unknown, Of extends Schemas = Schemas> {
  readonly schema: Schema;
  /** The schema of each field, from whose types `defineBook` knows which fields hold names. */
  readonly fields: Of;
  readonly compile: (scope: FormScope, given: never, source: Fields) => Params;
}

/** By the key that tells which kind is meant. */
export type Forms<Params = unknown> = Readonly<Record<string, Form<Params>>>;

/**
 * One form, under the name of its first required field. `compile` is given the checked fields, and what they were read
 * from. A field at fault reads as undefined.
 */
export function form<Required extends Schemas, Optional extends Schemas, Params>(
  required: Required,
  optional: Optional,
  compile: (scope: FormScope, given: Outputs<Required> & Partial<Outputs<Optional>>, source: Fields) => Params,
): Record<keyof Required, Form<Params, Required & Optional>> {
  const [key] = Object.keys(required);
  return { [key]: { schema: fields(required, optional), fields: { ...required, ...optional }, compile } } as never;
}

/** The same schema, with what an editor shows for the field that has it. */
export function about<Of extends Schema>(base: Of, description: string): Of {
  return { ...base, shape: { ...base.shape, description } };
}

export type Empty = Record<never, never>;

/** A builder's result, without the arguments that were left out. */
export function defined<Definition extends object>(definition: Definition): Definition {
  return Object.fromEntries(Object.entries(definition).filter(([, value]) => value !== undefined)) as Definition;
}

export const stepList = entries({ type: 'step' });
export const outcomeList = entries({ type: 'outcome' });
export const modifierTests = table('modifier', flag);
export const units = about(quantity, 'How many units.');
export const leastLevel = about(count, 'The lowest level that will do.');
export const modifierSubject = about(choice('target', 'agent', 'facility'), 'Whose modifier it is. Default target.');
