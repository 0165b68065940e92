import type { Book } from '../../model/book';
import type { SetupSeed } from '../../model/seeds';
import type { Finding } from './finding';
import { findMissingTargets, findUnknownTypes } from './jobs';
import { findEndlessWaits, findIdleSuccessors } from './modifiers';
import { Outline } from './outline';
import { findShortages } from './shortages';
import { findContradictions, findMissingFacilities, findUnmeetableDemands, findUselessTasks } from './steps';
import { postedJobs, type Scripted, survey, updates } from './survey';

export type { Finding, Scripted };

/**
 * What is well formed but cannot work. With a setup, also what its jobs, orders and needs will wait for in vain.
 * `script` is what is added, updated or posted later; all of it counts as there from the start.
 */
export function lintBook(book: Book, setup?: SetupSeed, script: readonly Scripted[] = []): Finding[] {
  const posted = postedJobs(script).map(({ task }) => task);
  const outline = new Outline(book, setup, posted);
  const hostSetsModifiers = updates(script).some(({ modifiers }) => modifiers);
  const findings = [
    ...findEndlessWaits(outline, hostSetsModifiers),
    ...findIdleSuccessors(book, outline),
    ...findUnmeetableDemands(book, outline),
    ...findContradictions(outline),
    ...findMissingFacilities(outline),
    ...findUselessTasks(book, outline),
  ];
  if (!setup) return findings;
  return [
    ...findings,
    ...findUnknownTypes(outline, setup),
    ...findMissingTargets(outline, setup),
    ...(outline.isOpenEnded ? [] : findShortages(book, outline, survey(setup, script), setup)),
  ];
}
