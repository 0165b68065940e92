import { loadBook } from '../files';
import type { Book } from '../model/book';
import { findTaskOrItem } from './find-name';
import { EXIT, type ExitStatus, type Invocation } from './invocation';
import { supplyGraph } from './supply-graph';
import { taskGraph } from './task-graph';

function drawAll(book: Book, supply: boolean): string {
  if (!supply) return taskGraph(book.tasks.values());
  const made = [...book.items.values()].filter(({ index }) => book.makers[index].length > 0);
  return supplyGraph(
    book,
    made.map(({ name }) => name),
  );
}

function drawOne(book: Book, typed: string, supply: boolean): string {
  const name = findTaskOrItem(book, typed);
  const task = book.tasks.get(name);
  if (task && !supply) return taskGraph([task]);
  return supplyGraph(book, [task && !book.providers.has(name) ? task : name]);
}

export function graph({
  operands: [file, name],
  flags: { supply = false },
  terminal,
  loading,
}: Invocation): ExitStatus {
  const book = loadBook(file, loading);
  terminal.print(name === undefined ? drawAll(book, supply) : drawOne(book, name, supply));
  return EXIT.fine;
}
