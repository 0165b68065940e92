import type { Task } from '../../model/book';
import type { TaskDefinition } from '../../model/definitions';
import type { FormScope, Forms, TaskFields } from '../../model/input/forms';
import type { Scope } from '../../model/input/lookups';
import type { Schemas } from '../../model/input/schema';
import { type Fields, isReadyOutcome, isReadyStep, show } from '../../model/input/values';
import type { Outcome, Step } from '../../model/steps';
import EFFECTS from '../../outcomes';
import type { BuiltInEffect } from '../../outcomes/effect';
import ACTIVITIES from '../../tasks/activities';
import { plainWork } from '../../tasks/activities/work';
import type { BuiltInActivity } from '../../tasks/activity';
import { outcomeSchemas, stepSchemas, taskSchema } from '../schema/steps';
import { type Readers, readVariant, type Variants } from './variants';

const IS_OUTCOME = 'is an outcome; it belongs under "outcomes"';
const IS_STEP = 'is a step; it belongs under "steps"';

/** A reader for each written form of the kinds. */
function readersOf<Kind extends { readonly forms: Forms }, Result>(
  kinds: readonly Kind[],
  make: (kind: Kind, params: unknown) => Result,
): Readers<Schemas, Result, FormScope> {
  const readers: Record<string, (scope: FormScope, given: unknown, source: Fields) => Result> = {};
  for (const kind of kinds)
    for (const [key, { compile }] of Object.entries(kind.forms))
      readers[key] = (scope, given, source) => make(kind, compile(scope, given as never, source));
  return readers;
}

const STEPS: Variants<Schemas, Step, FormScope> = {
  what: 'step',
  schemas: stepSchemas,
  readers: readersOf<BuiltInActivity, Step>(ACTIVITIES, (activity, params) => ({ activity, params })),
  misplaced: (key, { book }) =>
    (Object.hasOwn(outcomeSchemas, key) || book.kinds.has(key)) && `${show(key)} ${IS_OUTCOME}`,
};

const OUTCOMES: Variants<Schemas, Outcome, FormScope> = {
  what: 'outcome',
  schemas: outcomeSchemas,
  readers: readersOf<BuiltInEffect, Outcome>(EFFECTS, (effect, params) => ({ effect, params })),
  misplaced: (key, { book }) => (Object.hasOwn(stepSchemas, key) || book.kinds.has(key)) && `${show(key)} ${IS_STEP}`,
};

function formScope(scope: Scope): FormScope {
  return {
    book: scope.book,
    check: scope.check,
    readSteps: (key, sources) => readSteps(scope, key, sources),
    readTask: (given, source) => buildTask(scope, '', given, source),
  };
}

function readStep(scope: Scope, source: unknown): Step | undefined {
  if (isReadyStep(source)) return source;
  if (isReadyOutcome(source)) return scope.check.fault(`${show(source.effect.name)} ${IS_OUTCOME}`);
  return readVariant(formScope(scope), STEPS, source);
}

function readOutcome(scope: Scope, source: unknown): Outcome | undefined {
  if (isReadyOutcome(source)) return source;
  if (isReadyStep(source)) return scope.check.fault(`${show(source.activity.name)} ${IS_STEP}`);
  return readVariant(formScope(scope), OUTCOMES, source);
}

export function readSteps(scope: Scope, key: string, sources: readonly unknown[] | undefined): readonly Step[] {
  // A faulty method keeps its place, or a recursion that it would have ended would be reported as well.
  return scope.check.each(key, sources, (source) => readStep(scope, source) ?? plainWork(0));
}

export function buildTask(scope: Scope, name: string, given: TaskFields, source: TaskDefinition): Task {
  return {
    name,
    type: given.type,
    auto: given.auto ?? false,
    steps: readSteps(scope, 'steps', given.steps),
    outcomes: scope.check.each('outcomes', given.outcomes, (outcome) => readOutcome(scope, outcome)),
    resource: undefined,
    source,
  };
}

/** A task by name or written in place. */
export function readTask(scope: Scope, task: string | TaskDefinition | undefined, key?: string): Task {
  const { book, check } = scope;
  if (typeof task !== 'object') return check.find('task', book.tasks, task, key);
  if (key !== undefined) return check.within(key, () => readTask(scope, task));
  const source = check.copy(task);
  return buildTask(scope, '', check.parse(taskSchema, source) ?? {}, source);
}
