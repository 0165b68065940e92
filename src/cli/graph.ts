import { rootOf } from '../book/bill';
import { runsFor } from '../book/billing/runs';
import { readValue } from '../book/read/commands';
import { loadBook } from '../files';
import { toNumber } from '../files/scalars';
import type { Book } from '../model/book';
import { quantity as quantitySchema } from '../model/input/leaves';
import { findTaskOrItem } from './find-name';
import { EXIT, type ExitStatus, type Invocation } from './invocation';
import { chainGraph, supplyGraph } from './supply-graph';
import { taskGraph } from './task-graph';

function drawAll(book: Book, supply: boolean): string {
  if (!supply) return taskGraph(book.tasks.values());
  const made = [...book.items.values()].filter(({ index }) => book.makers[index].length > 0);
  return supplyGraph(
    book,
    made.map(({ name }) => name),
  );
}

// Beyond this, the picture of every way to make something is no use to anyone.
const MOST_LINES = 100;

function drawOne(book: Book, typed: string, quantity: string | undefined, supply: boolean): string {
  const name = findTaskOrItem(book, typed);
  const task = book.tasks.get(name);
  if (task && !supply && quantity === undefined) return taskGraph([task]);
  const isItem = book.providers.has(name);
  const everyWay = quantity === undefined ? supplyGraph(book, [task && !isItem ? task : name]) : undefined;
  if (everyWay !== undefined && everyWay.split('\n').length <= MOST_LINES) return everyWay;
  const times = readValue(quantitySchema, toNumber(quantity ?? '1'), ['quantity']);
  return chainGraph(runsFor(book, rootOf(book, isItem ? { steps: [{ has: name }] } : name), times).runs);
}

export function graph({
  operands: [file, name, quantity],
  flags: { supply = false },
  terminal,
  loading,
}: Invocation): ExitStatus {
  const book = loadBook(file, loading);
  terminal.print(name === undefined ? drawAll(book, supply) : drawOne(book, name, quantity, supply));
  return EXIT.fine;
}
