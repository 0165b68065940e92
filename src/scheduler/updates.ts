import type { UpdateSeed } from '../model/seeds';
import { fitsRoute } from '../planner/routes/parcel';
import { setHolding } from '../world/edits';
import { activate, announceChange, setModifiers } from '../world/modifiers';
import type { Entity } from '../world/records';
import { recheckDeedsOn } from './deeds';
import type { SchedulerState } from './state';
import { updateAgent } from './update-agent';
import { updateThing } from './update-thing';

/** What the host does to an agent or a thing. The update holds only what differs from the present. */
export function updateEntity(scheduler: SchedulerState, entity: Entity, update: UpdateSeed): void {
  const { world } = scheduler;
  if (update.modifiers) setModifiers(world, entity, activate(update.modifiers, world.now, entity.modifiers));
  if ('data' in update) {
    entity.data = update.data;
    recheckDeedsOn(scheduler, entity);
  }
  if (entity.type === 'agent') updateAgent(scheduler, entity, update);
  else updateThing(scheduler, entity, update);
  if (update.holding && (entity.type === 'agent' || entity.type === 'element')) {
    for (const [item, quantity] of update.holding) setHolding(world, entity, item, quantity);
  }
  const holder = entity.type === 'stack' ? entity.holder : entity;
  if ((update.holding || update.quantity) && holder?.type === 'agent' && holder.job && !fitsRoute(world, holder))
    world.broken.add(holder.job);
  announceChange(world, entity);
  if (!entity.gone) world.emit({ type: 'updated', time: world.now, id: entity.id, entity: entity.type });
}
