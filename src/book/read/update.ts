import type { Book } from '../../model/book';
import type { EntityType, Known, UpdateSeed } from '../../model/seeds';
import type { Update } from '../../model/world-definitions';
import { Checker } from '../checker';
import { checkSplit, findItems } from '../compile/lookups';
import { UPDATABLE, updateSchema } from '../schema/world';
import { findModifiers, findNeeds } from './entities';
import { findEntity, MAIN, placePoint, withArticle } from './references';
import type { Acquaintance } from './roster';

/** Checks an update to something of that type. */
export function readUpdate(book: Book, update: Update, type: EntityType | 'job', known: Known): UpdateSeed {
  const check = new Checker();
  const scope = { book, check, known };
  const given = check.parse(updateSchema, update);
  if (!given) return check.finish<UpdateSeed>(given);
  const entity: Acquaintance | undefined = type === 'job' ? undefined : known.entity(given.id);
  findEntity(scope, given.owner ?? undefined, 'owner', 'agent');
  checkSplit(check, entity?.item, given.quantity ?? 0, 'quantity');
  const resolved: Record<string, unknown> = {
    at: given.at && placePoint(scope, given.at, given.place ?? entity?.place ?? MAIN, 'at'),
    modifiers: findModifiers(scope, given.modifiers),
    data: check.copy(given.data, 'data'),
    carry: given.carry ?? Infinity,
    skills: check.findKeys('skill', book.skills, given.skills, 'skills'),
    needs: findNeeds(scope, given.needs),
    holding: findItems(scope, given.holding, 'holding'),
  };
  const seed: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined) continue;
    if (key !== 'id' && !UPDATABLE[type].includes(key)) {
      check.faultInKey(`${withArticle(type)} has no "${key}"; it has ${UPDATABLE[type].join(', ')}`, key);
    }
    seed[key] = key in resolved ? resolved[key] : (value ?? undefined);
  }
  return check.finish(seed as UpdateSeed);
}
