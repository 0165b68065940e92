import { distance } from 'fastest-levenshtein';
import { show } from './values';

const LISTED_NAMES = 16;
const LONGEST_COMPARED = 200;

/** The end of a message about an unknown name: the nearest valid one, or all of them if none is near and they are few. */
export function nearest(name: string, candidates: Iterable<string>): string {
  const names = [...candidates];
  const wanted = name.slice(0, LONGEST_COMPARED).toLowerCase();
  let best: string | undefined;
  let least = Math.max(3, Math.floor(wanted.length / 2) + 1);
  for (const candidate of names) {
    if (Math.abs(candidate.length - wanted.length) >= least) continue;
    const edits = distance(wanted, candidate.toLowerCase());
    if (edits < least) [best, least] = [candidate, edits];
  }
  if (best !== undefined) return `; did you mean ${show(best)}?`;
  return names.length > 0 && names.length <= LISTED_NAMES ? `; expected one of ${names.map(show).join(', ')}` : '';
}
