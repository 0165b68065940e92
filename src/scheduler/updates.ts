import { setNeed } from '../agents/needs';
import { giveLevel } from '../agents/skills';
import type { Item } from '../model/book';
import type { UpdateSeed } from '../model/seeds';
import { discharge, enrol } from '../world/crews';
import { announceChange, marksFor, setMarks } from '../world/modifiers';
import type { Agent, Element, Entity, Lot, Thing } from '../world/records';
import { addUnits, amend, createLots, destroyUnits, putDown, unitsOf } from '../world/stock';
import { install, removeThing, revoke, uninstall } from '../world/things';
import { track, untrack } from '../world/travel';
import type { World } from '../world/world';
import { recheckDeedsOn } from './deeds';
import { change } from './directions';
import { endJob } from './ending';
import { standDown } from './need-jobs';
import { watchForNodes } from './passing';
import { reviewAfterLoss } from './review';
import { disrupt } from './stages';
import type { Yard } from './yard';

// What the host does to agents and things. Each change replans the jobs that it may break, and wakes the rest.

const ABILITIES = ['at', 'place', 'faction', 'speed', 'carry', 'skills', 'allowed', 'holding'] as const;
const ACCESS = ['at', 'place', 'faction', 'owner', 'forbidden', 'level'] as const;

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
  announceChange(world, entity);
  if (!entity.gone) world.emit({ type: 'updated', time: world.now, id: entity.id, entity: entity.type });
}

/** An agent who owns something can do what others cannot, and so is a crew of its own. */
export function noteOwner(world: World, owner: string | undefined): void {
  if (owner === undefined || world.owners.has(owner)) return;
  world.owners.add(owner);
  const agent = world.entities.get(owner);
  if (agent?.type === 'agent') enrol(world, agent);
}

function updateAgent(yard: Yard, agent: Agent, update: UpdateSeed): void {
  const { world } = yard;
  const { crew } = agent;
  for (const [need, start] of update.needs ?? []) setNeed(world, agent, need, start);
  agent.radius = update.radius ?? agent.radius;
  agent.preferences = update.preferences ?? agent.preferences;
  if (ABILITIES.some((key) => key in update)) {
    if (agent.job) disrupt(yard, agent.job);
    standDown(yard, agent);
    discharge(world, agent);
    if (update.place !== undefined && update.place !== agent.place.name)
      for (const { job } of agent.needs) if (job) endJob(yard, job, 'cancelled');
    agent.place.agents.delete(agent);
    untrack(agent);
    relocate(world, agent, update);
    agent.place.agents.add(agent);
    if (agent.place.grid?.isOpen(agent.at) === false) world.stranded.add(agent);
    agent.speed = update.speed ?? agent.speed;
    agent.carry = update.carry ?? agent.carry;
    if ('allowed' in update) agent.allowed = update.allowed;
    for (const [skill, level] of update.skills ?? []) giveLevel(agent, skill, level);
  }
  track(agent);
  enrol(world, agent);
  reviewAfterLoss(yard, crew);
  watchForNodes(yard, agent);
}

function updateThing(yard: Yard, thing: Thing, update: UpdateSeed): void {
  const { world } = yard;
  noteOwner(world, update.owner);
  if (ACCESS.some((key) => key in update)) {
    revoke(world, thing);
    const apply = (): void => {
      if ('owner' in update) thing.owner = update.owner;
      thing.forbidden = update.forbidden ?? thing.forbidden;
      if (thing.type !== 'node') thing.level = update.level ?? thing.level;
      relocate(world, thing, update);
    };
    if (thing.type === 'stack') {
      if (thing.holder && (update.at || update.place !== undefined)) putDown(world, thing);
      if (update.at) thing.deliveredTo = undefined;
      amend(world, thing, apply);
    } else {
      uninstall(world, thing);
      apply();
      install(world, thing);
    }
    for (const job of [...(thing.jobs ?? [])]) {
      world.broken.add(job);
      change(yard, job, () => {
        job.place = thing.place;
      });
    }
  }
  if (thing.type === 'stack' && update.quantity !== undefined) setQuantity(world, thing, update.quantity);
  if (thing.type !== 'node' || update.stock === undefined) return;
  thing.stock = update.stock;
  if (thing.stock === 0) removeThing(world, thing);
  else if (world.ledger.reserved(thing, 'harvest') > thing.stock) revoke(world, thing);
}

/** What it holds goes with it, and is now for those who may use its holder. */
function relocate(world: World, entity: Entity, update: UpdateSeed): void {
  const place = update.place === undefined ? entity.place : world.place(update.place);
  const estranged = place !== entity.place || 'faction' in update || entity.type !== 'agent';
  entity.at = update.at ?? entity.at;
  entity.place = place;
  if ('faction' in update) entity.faction = update.faction;
  for (const lot of 'lots' in entity && estranged ? entity.lots : []) {
    revoke(world, lot);
    amend(world, lot, () => Object.assign(lot, { place, at: entity.at }));
  }
}

function setHolding(world: World, holder: Agent | Element, item: Item, quantity: number): void {
  const lots = holder.lots.filter((lot) => lot.item === item);
  let surplus = unitsOf(lots) - quantity;
  if (surplus < 0) createLots(world, { item, quantity: -surplus, at: holder.at, place: holder.place, holder }, 'added');
  for (const lot of lots) {
    const taken = Math.max(0, Math.min(surplus, lot.quantity));
    setQuantity(world, lot, lot.quantity - taken);
    surplus -= taken;
  }
}

function setQuantity(world: World, lot: Lot, quantity: number): void {
  const change = quantity - lot.quantity;
  if (world.ledger.free(lot) + change < 0) revoke(world, lot);
  if (change < 0) destroyUnits(world, lot, -change, 'removed');
  if (change <= 0) return;
  if (lot.holder?.type === 'agent' && lot.holder.job) world.broken.add(lot.holder.job);
  const { item, level, at, place, holder, faction, owner, forbidden } = lot;
  const fitting = Math.min(change, item.stack - lot.quantity);
  if (fitting > 0) addUnits(world, lot, fitting);
  createLots(world, { item, level, at, place, holder, faction, owner, forbidden, quantity: change - fitting }, 'added');
}
