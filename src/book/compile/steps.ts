import type { Acceptance, Task } from '../../model/book';
import type { TaskDefinition } from '../../model/definitions';
import { NO_ENTRIES } from '../../model/input/checker';
import { findKind, findModifierChecks, findProviders, type Scope } from '../../model/input/lookups';
import type { OutputOf } from '../../model/input/schema';
import { isReadyOutcome, isReadyStep, show } from '../../model/input/values';
import type { Activity, Step } from '../../model/steps';
import {
  has,
  hasFacility,
  hasModifier,
  hasSkill,
  oneOf,
  subtask,
  targetKind,
  wait,
  work,
} from '../../tasks/activities';
import { outcomeSchemas, stepSchemas, taskSchema } from '../schema/steps';
import { readOutcome } from './outcomes';
import { readVariant, type Variants } from './variants';

function step<Params>(activity: Activity<Params>, params: Params): Step {
  return { activity, params };
}

export function plainWork(seconds: number): Step {
  return step(work, { seconds, skill: undefined, restores: NO_ENTRIES });
}

function demand(scope: Scope, key: string, given: OutputOf<typeof stepSchemas.has>): Step {
  const { has: name, quantity = 1, level = 0, where, consume = true } = given;
  const accepts: Acceptance[] = [];
  for (const item of findProviders(scope, name, key)) {
    if ((item.provides.get(name) ?? -1) >= level) accepts.push({ item, minLevel: 0 });
    else if (item.name === name) accepts.push({ item, minLevel: level });
  }
  return step(has, { name, quantity, level, onAgent: where === 'agent', consume, accepts });
}

const MISPLACED = 'is an outcome; it belongs under "outcomes"';

const STEPS: Variants<typeof stepSchemas, Step> = {
  what: 'step',
  schemas: stepSchemas,
  misplaced: (key, { book }) =>
    (Object.hasOwn(outcomeSchemas, key) || book.kinds.has(key)) && `${show(key)} ${MISPLACED}`,
  readers: {
    has: (scope, given) => demand(scope, 'has', given),
    hasTool: (scope, { hasTool: name, quantity, level }) =>
      demand(scope, 'hasTool', { has: name, quantity, level, where: 'agent', consume: false }),
    hasSkill: ({ book, check }, { hasSkill: name, level = 1 }) =>
      step(hasSkill, { skill: check.find('skill', book.skills, name, 'hasSkill'), level }),
    hasModifier: ({ book, check }, { hasModifier: name, is = true, on = 'target' }) =>
      step(hasModifier, { modifier: check.find('modifier', book.modifiers, name, 'hasModifier'), is, on }),
    targetKind: (scope, given) => step(targetKind, findKind(scope, given.targetKind, 'targetKind')),
    hasFacility: (scope, { hasFacility: name, level = 0, modifiers, within }) =>
      step(hasFacility, {
        kind: scope.check.find('element', scope.book.elements, name, 'hasFacility'),
        level,
        modifiers: findModifierChecks(scope, modifiers, 'facility'),
        within,
      }),
    work: ({ book, check }, given) =>
      step(work, {
        seconds: given.work,
        skill: check.find('skill', book.skills, given.skill, 'skill'),
        restores: check.findKeys('need', book.needs, given.restores, 'restores'),
      }),
    wait: (_, given) => step(wait, { seconds: given.wait, holdsFacility: given.hold === 'facility' }),
    do: ({ book, check }, given) => step(subtask, check.find('task', book.tasks, given.do, 'do')),
    steps: (scope, given, source) => step(subtask, buildTask(scope, '', given, source)),
    oneOf(scope, { oneOf: methods, choose }) {
      if (methods?.length === 0) scope.check.fault('needs at least one method', 'oneOf');
      return step(oneOf, { methods: readSteps(scope, 'oneOf', methods), cheapest: choose === 'cheapest' });
    },
  },
};

function readStep(scope: Scope, source: unknown): Step | undefined {
  if (isReadyStep(source)) return source;
  if (isReadyOutcome(source)) return scope.check.fault(`${show(source.effect.name)} ${MISPLACED}`);
  return readVariant(scope, STEPS, source);
}

export function readSteps(scope: Scope, key: string, sources: readonly unknown[] | undefined): readonly Step[] {
  // A faulty method keeps its place, or a recursion that it would have ended would be reported as well.
  return scope.check.each(key, sources, (source) => readStep(scope, source) ?? plainWork(0));
}

export function buildTask(
  scope: Scope,
  name: string,
  given: OutputOf<typeof taskSchema>,
  source: TaskDefinition,
): Task {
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
