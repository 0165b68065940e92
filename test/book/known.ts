import { boundsOf, Roster } from '../../src/book/read/roster';

/** What a setup starts with, for checking later commands without running them. */
export function knownOf({ world, jobs, orders }) {
  const known = new Roster(boundsOf(world.map));
  for (const type of ['agent', 'stack', 'element', 'node'])
    for (const seed of world[`${type}s`]) if (seed.id) known.entities.set(seed.id, { ...seed, type });
  for (const { id } of jobs) if (id) known.jobs.add(id);
  for (const { id } of orders) if (id) known.orders.add(id);
  return known;
}
