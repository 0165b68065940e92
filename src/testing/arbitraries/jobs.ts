import type { Position } from '../../model/definitions';
import type { JobDefinition, OrderDefinition } from '../../model/world-definitions';
import type { Cast } from './cast';
import { type Dice, lean, tableOf } from './dice';
import { whereabouts } from './entities';

function target(cast: Cast, dice: Dice): string | Position | undefined {
  const among = (ids: string[]): string | Position => dice.pick(ids) ?? cast.position(dice);
  const roll = dice.between(0, 9);
  if (roll < 4) return cast.position(dice);
  if (roll < 7) return among(cast.ids('sites'));
  return roll < 9 ? among(cast.ids('elements', 'nodes', 'stacks')) : undefined;
}

function priority(dice: Dice): number | undefined {
  return dice.maybe(40, () => dice.between(1, 9));
}

export function newJob(cast: Cast, dice: Dice, task: string | undefined): JobDefinition | undefined {
  const harvest = dice.maybe(task === undefined ? 100 : 10, () => dice.pick(cast.ids('nodes')));
  if (task === undefined && harvest === undefined) return undefined;
  const what = harvest === undefined ? { task, target: target(cast, dice) } : { harvest };
  const { place, faction } = whereabouts(cast, dice);
  const id = cast.newId('job');
  const job = lean({
    id,
    ...what,
    priority: priority(dice),
    agent: dice.maybe(20, () => dice.pick(cast.ids('agents'))),
    after: dice.maybe(25, () => dice.some(cast.jobs, 2)),
    // A job on a thing is in that thing's place.
    place: typeof (harvest ?? what.target) === 'string' ? undefined : place,
    faction,
  });
  cast.jobs.push(id);
  return job;
}

export function newOrder(cast: Cast, dice: Dice): OrderDefinition | undefined {
  const { tasks, providers, elements, modifiers } = cast.book;
  const [task, keep] = [dice.pick(tasks.keys()), dice.pick(providers.keys())];
  // An order that matches whatever it has just dealt with would never end, so `each` asks for a modifier.
  const marks = tableOf(dice.some(modifiers.keys(), 1), () => !dice.chance(20));
  const each = Object.keys(marks).length > 0 && lean({ kind: dice.pick(elements.keys()), modifiers: marks });
  const rule = dice.pick([
    task !== undefined && { repeat: task, target: target(cast, dice), times: dice.between(1, 4) },
    keep !== undefined && { keep, quantity: dice.between(1, 8) },
    task !== undefined && each && { each, task },
  ]);
  if (!rule) return undefined;
  const id = cast.newId('order');
  cast.orders.push(id);
  return lean({ id, ...rule, priority: priority(dice), faction: whereabouts(cast, dice).faction });
}
