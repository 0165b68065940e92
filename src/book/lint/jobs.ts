import { nearest } from '../../model/input/nearest';
import { show } from '../../model/input/values';
import type { SetupSeed } from '../../model/seeds';
import { buildEffect } from '../../outcomes/build';
import { destroyEffect } from '../../outcomes/destroy';
import { targetKindActivity } from '../../tasks/activities/target-kind';
import { type Finding, warning } from './finding';
import type { Outline } from './outline';

const BUILT_IN_TYPES = ['general', 'hauling'];

export function findUnknownTypes(outline: Outline, { world }: SetupSeed): Finding[] {
  const types = new Set([...BUILT_IN_TYPES, ...[...outline.tasks.keys()].flatMap(({ type }) => type ?? [])]);
  const message = (type: string): string => `no task has the type ${show(type)}${nearest(type, types)}`;
  return world.agents.flatMap(({ allowed = [], preferences }, agent) => [
    ...allowed.flatMap((type, index) =>
      types.has(type) ? [] : warning(['world', 'agents', agent, 'allowed', index], message(type)),
    ),
    ...[...preferences.keys()].flatMap((type) =>
      types.has(type)
        ? []
        : { ...warning(['world', 'agents', agent, 'preferences', type], message(type)), inKey: true },
    ),
  ]);
}

export function findMissingTargets(outline: Outline, { jobs }: SetupSeed): Finding[] {
  const needing = outline.leadingTo(
    [
      ...outline.stepsOf(targetKindActivity).map(({ step }) => step),
      ...[...outline.outcomesOf(buildEffect), ...outline.outcomesOf(destroyEffect)].map(({ owner }) => owner),
    ],
    'every',
  );
  return jobs.flatMap(({ task, target }, index) =>
    target === undefined && needing.has(task)
      ? warning(['jobs', index], `${task.name ? show(task.name) : 'its task'} acts on a target, and this job has none`)
      : [],
  );
}
