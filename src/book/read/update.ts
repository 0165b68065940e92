import type { Book } from '../../model/book';
import { Checker } from '../../model/input/checker';
import { checkSplit, findItems } from '../../model/input/lookups';
import type { OutputOf } from '../../model/input/schema';
import type { EntityType, Known, UpdateSeed } from '../../model/seeds';
import type { Update } from '../../model/world-definitions';
import { UPDATABLE, updateSchema } from '../schema/world';
import { findModifiers, findNeeds } from './entities';
import { findEntity, MAIN, placePoint, type WorldScope, withArticle } from './references';

type Given = OutputOf<typeof updateSchema>;

/** Checks an update to something of that type. */
export function readUpdate(book: Book, update: Update, type: EntityType | 'job', known: Known): UpdateSeed {
  const check = new Checker();
  const scope = { book, check, known };
  const given = check.parse(updateSchema, update);
  const seed: Record<string, unknown> = {};
  for (const key in given) {
    if (given[key as keyof Given] === undefined) continue;
    seed[key] = resolve(scope, given, key as keyof Given, type);
    if (key !== 'id' && !UPDATABLE[type].includes(key)) {
      check.faultInKey(`${withArticle(type)} has no "${key}"; it has ${UPDATABLE[type].join(', ')}`, key);
    }
  }
  return check.finish(seed as UpdateSeed);
}

function resolve(scope: WorldScope, given: Given, key: keyof Given, type: EntityType | 'job'): unknown {
  const { book, check, known } = scope;
  const entity = type !== 'job' && (key === 'at' || key === 'quantity') ? known.entity(given.id) : undefined;
  switch (key) {
    case 'at':
      return given.at && placePoint(scope, given.at, given.place ?? entity?.place ?? MAIN, key);
    case 'modifiers':
      return findModifiers(scope, given.modifiers);
    case 'data':
      return check.copy(given.data, key);
    case 'carry':
      return given.carry ?? Infinity;
    case 'skills':
      return check.findKeys('skill', book.skills, given.skills, key);
    case 'needs':
      return findNeeds(scope, given.needs);
    case 'holding':
      return findItems(scope, given.holding, key);
    case 'owner':
      // The present owner may have been removed since, and naming it again is no mistake.
      if (given.owner !== known.entity(given.id)?.owner) findEntity(scope, given.owner ?? undefined, key, 'agent');
      break;
    case 'quantity':
      checkSplit(check, entity?.item, given.quantity ?? 0, key);
  }
  return given[key] ?? undefined;
}
