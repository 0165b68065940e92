import type { Book } from '../../model/book';
import { Checker } from '../../model/input/checker';
import { duration, position } from '../../model/input/leaves';
import type { Schema } from '../../model/input/schema';
import type { Path } from '../../model/input-error';
import { NOTHING } from '../../model/lists';
import type { JobSeed, Known, OrderSeed, WorldSeed } from '../../model/seeds';
import { type Point, toPoint } from '../../model/space';
import type { Additions, JobDefinition, OrderDefinition } from '../../model/world-definitions';
import { additionsSchema, typesSchema } from '../schema/world';
import { readEntities } from './entities';
import { checkAfter, checkNewId, readJobFields, readOrderFields } from './jobs';
import { withNewcomers } from './roster';

export function readAdditions(book: Book, additions: Additions, known: Known): WorldSeed {
  const check = new Checker();
  const scope = { book, check, known: withNewcomers(known) };
  return check.finish(readEntities(scope, check.parse(additionsSchema, additions) ?? {}, undefined));
}

/** `checkId` [true] refuses an id that is taken. */
export function readJob(book: Book, job: JobDefinition, known: Known, options?: { checkId?: boolean }): JobSeed {
  const scope = { book, check: new Checker(), known };
  const seed = readJobFields(scope, job);
  if (options?.checkId !== false) checkNewId(scope, seed?.id);
  if (seed?.after.length) checkAfter(scope, seed.after);
  return scope.check.finish(seed);
}

export function readOrder(book: Book, order: OrderDefinition, known: Known): OrderSeed {
  const check = new Checker();
  return check.finish(readOrderFields({ book, check, known }, order));
}

export function readValue<Output>(schema: Schema<Output>, value: unknown, path: Path): Output {
  const check = new Checker(path);
  return check.finish(check.parse(schema, value));
}

export function readPosition(value: unknown, path: Path): Point {
  return toPoint(readValue(position, value, path));
}

export function readDuration(value: unknown, path: Path): number {
  return readValue(duration, value, path);
}

/** Job types are free text, since a task in place may bring its own. */
export function readTypes(_book: Book, types: unknown): string[] {
  return readValue(typesSchema, types, NOTHING);
}
