import type { UpdateSeed } from '../model/seeds';
import { fitsRoute } from '../planner/routes/parcel';
import { setHolding } from '../world/edits';
import { announceChange, marksFor, setMarks } from '../world/modifiers';
import type { Entity } from '../world/records';
import { recheckDeedsOn } from './deeds';
import { updateAgent } from './update-agent';
import { updateThing } from './update-thing';
import type { Yard } from './yard';

/** What the host does to an agent or a thing. The update holds only what differs from the present. */
export function updateEntity(yard: Yard, entity: Entity, update: UpdateSeed): void {
  const { world } = yard;
  if (update.modifiers) setMarks(world, entity, marksFor(update.modifiers, world.now, entity.marks));
  if ('data' in update) {
    entity.data = update.data;
    recheckDeedsOn(yard, entity);
  }
  if (entity.type === 'agent') updateAgent(yard, entity, update);
  else updateThing(yard, entity, update);
  if (update.holding && (entity.type === 'agent' || entity.type === 'element')) {
    for (const [item, quantity] of update.holding) setHolding(world, entity, item, quantity);
  }
  const holder = entity.type === 'stack' ? entity.holder : entity;
  if ((update.holding || update.quantity) && holder?.type === 'agent' && holder.job && !fitsRoute(world, holder))
    world.broken.add(holder.job);
  announceChange(world, entity);
  if (!entity.gone) world.emit({ type: 'updated', time: world.now, id: entity.id, entity: entity.type });
}
