import { compileSteps } from '../book';
import type { Book } from '../model/book';
import type { Hooks, Host, Policy } from '../model/hooks';
import { reject } from '../model/input-error';
import type { PolicyName } from '../model/world-definitions';
import { policyNamed, SchedulerState } from '../scheduler/state';
import { type Foundation, type Outbox, World } from '../world/world';
import type { Feature } from './feature';

export function newScheduler(
  foundation: Pick<Foundation, 'book' | 'settings' | 'hooks' | 'grid'>,
  given: readonly Feature[],
  outbox: Outbox = { heard: {}, messages: [] },
): SchedulerState {
  const features = [...given].sort((a, b) => (a.name < b.name ? -1 : 1));
  const world = new World({
    ...foundation,
    features,
    outbox,
    compile: (steps) => compileSteps(foundation.book, steps),
  });
  for (const feature of features) feature.prepare?.(world);
  return new SchedulerState(world, features);
}

export function checkedBook(book: Book): Book {
  return book?.tasks instanceof Map ? book : reject(['book'], 'must be what defineBook returns');
}

const ACTIONS = ['go', 'pick', 'deliver', 'work'];
const HOOKS = ['policy', 'navigators', 'host', 'expiry', 'placeRespawn', 'vetoBuild'];

export function checkedHooks(hooks: Hooks): Hooks {
  const unknown = Object.keys(hooks).find((key) => !HOOKS.includes(key));
  if (unknown !== undefined)
    reject([unknown], `unknown field; expected one of book, world, jobs, orders, settings, facts, ${HOOKS.join(', ')}`);
  if (hooks.host) checkHost(hooks.host);
  return hooks.policy ? { ...hooks, policy: checkedPolicy(hooks.policy) } : hooks;
}

function checkHost({ handles, start }: Host): void {
  const expected = `expected ${ACTIONS.join(', ')}`;
  if (!Array.isArray(handles)) reject(['host', 'handles'], `must be a list; ${expected}`);
  const unknown = handles.findIndex((type) => !ACTIONS.includes(type));
  if (unknown >= 0) reject(['host', 'handles', unknown], `unknown action "${handles[unknown]}"; ${expected}`);
  if (typeof start !== 'function') reject(['host', 'start'], 'must be a function');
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
