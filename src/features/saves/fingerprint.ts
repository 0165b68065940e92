import type { Book } from '../../model/book';
import { checksum } from '../../simulation/saves/checksum';
import { SECTIONS } from '../../simulation/saves/names';

/** A checksum for each entry, under a key such as `tasks wall`. Of a game's own kinds only the names are known. */
export function fingerprintOf(book: Book): Map<string, number> {
  const prints = new Map([...book.kinds.keys()].map((name) => [`kinds ${name}`, 0]));
  for (const section of SECTIONS)
    for (const [name, entry] of Object.entries(book.source[section] ?? {}))
      prints.set(`${section} ${name}`, checksum(entry ?? {}));
  return prints;
}

/** The keys of the entries that were changed, removed or added. */
export function differences(old: ReadonlyMap<string, number>, book: Book): Set<string> {
  const prints = fingerprintOf(book);
  return new Set([...old.keys(), ...prints.keys()].filter((key) => old.get(key) !== prints.get(key)));
}
