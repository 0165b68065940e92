import { compileSteps } from '../book';
import type { Book } from '../model/book';
import type { Hooks, Policy } from '../model/hooks';
import { reject } from '../model/input-error';
import type { PolicyName } from '../model/world-definitions';
import { noteTasks } from '../planner/grouping';
import { policyNamed, SchedulerState } from '../scheduler/state';
import { type Foundation, type Outbox, World } from '../world/world';
import type { Feature } from './feature';

interface WorldSettings extends Pick<Foundation, 'book' | 'settings' | 'hooks'> {
  readonly map: readonly [rows: readonly string[], terrain?: readonly string[]] | undefined;
}

export function newScheduler(
  { map, ...foundation }: WorldSettings,
  given: readonly Feature[],
  outbox: Outbox = { heard: {}, messages: [] },
): SchedulerState {
  const features = [...given].sort((a, b) => (a.name < b.name ? -1 : 1));
  const grid = map && features.find(({ newGrid }) => newGrid)?.newGrid?.(...map);
  const world = new World({
    ...foundation,
    grid,
    features,
    outbox,
    compile: (steps) => compileSteps(foundation.book, steps),
  });
  for (const feature of features) feature.prepare?.(world);
  const scheduler = new SchedulerState(world, features);
  noteTasks(scheduler);
  return scheduler;
}

export function checkedBook(book: Book): Book {
  return book?.tasks instanceof Map ? book : reject(['book'], 'must be what defineBook returns');
}

const HOOKS = ['policy', 'navigators', 'host', 'expiry', 'placeRespawn', 'vetoBuild'];

export function checkedHooks(hooks: Hooks): Hooks {
  const unknown = Object.keys(hooks).find((key) => !HOOKS.includes(key));
  if (unknown !== undefined)
    reject([unknown], `unknown field; expected one of book, world, jobs, orders, settings, facts, ${HOOKS.join(', ')}`);

  return hooks.policy ? { ...hooks, policy: checkedPolicy(hooks.policy) } : hooks;
}

export function checkedPolicy(policy: Policy | 'weighted'): Policy {
  if (policy === 'oldest' || policy === 'nearest' || policy === 'weighted') return policyNamed(policy);
  return typeof policy?.score === 'function'
    ? policy
    : reject(['policy'], 'must be oldest, nearest, weighted or an object with a score function');
}

export function nameOfPolicy(policy: Policy | PolicyName): PolicyName | 'own' {
  return typeof policy === 'string' ? policy : 'own';
}
