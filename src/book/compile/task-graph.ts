import type { Book, Item, Task } from '../../model/book';
import { type Branch, branchOf, isMethods, isTask, stepsOf } from '../../model/branches';
import type { Scope } from '../../model/input/lookups';
import { appendAt } from '../../model/lists';
import { productsOf } from '../../model/steps';
import { describeCycle, findCycles } from '../cycles';

/** All that the roots can expand into, each with what its steps expand into (undefined for a plain step). */
export function expansionsOf(roots: Iterable<Branch>): Map<Branch, (Branch | undefined)[]> {
  const expansions = new Map<Branch, (Branch | undefined)[]>();
  const reached = new Set(roots);
  for (const branch of reached) {
    const parts = stepsOf(branch).map(branchOf);
    expansions.set(branch, parts);
    for (const part of parts) if (part) reached.add(part);
  }
  return expansions;
}

export function checkRecursion({ book, check }: Scope): void {
  // An empty oneOf is a mistake of its own, and no cycle.
  const hasMethods = (branch: Branch): boolean => isMethods(branch) && branch.methods.length > 0;
  for (const cycle of findCycles(expansionsOf(book.tasks.values()), hasMethods)) {
    const names = cycle.flatMap((branch) => (isTask(branch) && branch.name) || []);
    const message = `can never stop expanding (${describeCycle(names)}); give it a oneOf with a method that ends`;
    check.faultInKey(message, 'tasks', names[0]);
  }
}

export function findMakers(book: Book): Task[][] {
  const harvests = [...book.resources.values()].map((resource) => resource.harvest);
  const roots = [...book.tasks.values(), ...harvests].filter((task) => task.auto);
  const users = new Map<Branch, Branch[]>();
  const producers = new Map<Item, Branch[]>();
  for (const [branch, parts] of expansionsOf(roots)) {
    for (const part of parts) if (part) appendAt(users, part, branch);
    if (isTask(branch)) for (const { item } of productsOf(branch.outcomes)) appendAt(producers, item, branch);
  }
  const order = new Map<Branch, number>(roots.map((task, index) => [task, index]));
  return [...book.items.values()].map((item) => {
    const reached = new Set(producers.get(item));
    for (const branch of reached) for (const user of users.get(branch) ?? []) reached.add(user);
    const indexes = [...reached].flatMap((branch) => order.get(branch) ?? []);
    return indexes.sort((a, b) => a - b).map((index) => roots[index]);
  });
}
