import type { Reason } from '../../model/reason';
import type { Deed } from '../../model/steps';
import { messageOf } from '../../world/world';
import type { Search } from './search';

/** Checks one of a game's own actions, and lets later steps see what it does. */
export function projectDeed(search: Search, { name, args, rules }: Deed): boolean {
  if (rules.when && !rules.when(search, args)) return search.check(name, false);
  if (rules.while && !rules.while(search, args)) return search.check(name, false);
  rules.effect?.(search, args);
  rules.expect?.(search, args);
  return true;
}

export function errorReason(name: string, error: unknown): Reason {
  return { code: 'error', name, message: messageOf(error) };
}

export function limitReason(name: string, steps: number, cause: Reason | undefined): Reason {
  const message = `No plan was found within ${steps} search steps.`;
  return { code: 'search-limit', name, message, ...(cause && { causes: [cause] }) };
}
