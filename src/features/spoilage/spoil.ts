import type { Item } from '../../model/book';
import { plannedLoad } from '../../planner/routes/parcel';
import type { Stack } from '../../world/records';
import { createStacks, destroyUnits } from '../../world/stock';
import { revoke } from '../../world/things';
import { positionOf } from '../../world/travel';
import type { World } from '../../world/world';

export function spoil(world: World, stack: Stack): void {
  const { item, quantity, place, faction, owner, forbidden, data } = stack;
  const isHauled = world.ledger.on(stack).some(({ job }) => job.kind === 'chore' && job.agent === stack.holder);
  const at = positionOf(world, stack);
  const into = item.spoils?.into;
  revoke(world, stack);
  destroyUnits(world, stack, quantity, 'spoiled');
  if (!into) return;
  const holder = !isHauled && staysWithHolder(stack, into) ? stack.holder : undefined;
  createStacks(world, { item: into, quantity, at, place, holder, faction, owner, forbidden, data }, 'spoiled');
}

/** What a stack has turned into falls to the ground if it is heavier, too many to carry, or not stored there. */
function staysWithHolder({ holder, item, quantity }: Stack, into: Item): boolean {
  if (holder?.type !== 'agent') return holder?.kind?.stores.has(into) ?? false;
  return into.weight <= item.weight && plannedLoad(holder, Infinity).takes(into, quantity);
}
