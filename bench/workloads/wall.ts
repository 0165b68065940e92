import type { Position } from '../../src/model/definitions';
import { type Heap, TOOLS, type Town } from './colony';
import { seeded } from './seeded';

/** One builder's world, in which to plan for each site in turn. No stack of nails covers both stages. */
export function wallWorld(stackCount: number): Town {
  const random = seeded(7);
  const below = (limit: number): number => Math.floor(random() * limit);
  const spot = (): Position => [below(200), below(200)];
  const material = (_: unknown, index: number): Heap =>
    index % 2
      ? { item: 'nails', quantity: 50 + below(50), at: spot() }
      : { item: 'board', quantity: 4 + below(8), at: spot() };
  const tools = TOOLS.map((item) => ({ item, quantity: 1, at: spot() }));
  return {
    agents: [{ id: 'ada', at: [90, 105], skills: { carpentry: 1 } }],
    stacks: [...Array.from({ length: stackCount }, material), ...tools],
    sites: Array.from({ length: 64 }, (_, index) => ({ id: `w${index}`, at: spot() })),
  };
}
