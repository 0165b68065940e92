import { mayGoOn, mayStart } from '../../model/deeds';
import type { Reason } from '../../model/reason';
import type { Deed } from '../../model/steps';
import { messageOf } from '../../world/world';
import type { Search } from './search';

/** Checks one of a game's own actions, and lets later steps see what it does. */
export function projectDeed(search: Search, deed: Deed): boolean {
  const { situation } = search;
  const { name, args, rules } = deed;
  if (!mayStart(deed, situation) || !mayGoOn(deed, situation)) return search.check(name, false);
  rules.effect?.(situation, args);
  rules.expect?.(situation, args);
  return true;
}

export function errorReason(name: string, error: unknown): Reason {
  return { code: 'error', name, message: messageOf(error) };
}

export function limitReason(name: string, steps: number, cause: Reason | undefined): Reason {
  const message = `No plan was found within ${steps} search steps.`;
  return { code: 'search-limit', name, message, ...(cause && { causes: [cause] }) };
}
