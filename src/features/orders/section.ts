import type { OrderRule } from '../../model/seeds';
import type { Point } from '../../model/space';
import type { SaveSection } from '../../simulation/feature';
import {
  type Codec,
  count,
  derived,
  finite,
  flag,
  keyedBy,
  many,
  map,
  maybe,
  or,
  text,
  word,
} from '../../simulation/saves/codec';
import { label, modifierCheck, point, priority } from '../../simulation/saves/names';
import { task } from '../../simulation/saves/recipes';
import { record, variants } from '../../simulation/saves/record';
import { job, thing } from '../../simulation/saves/references';
import { removeOrder } from './posting';
import { type Order, type Orders, ordersIn } from './state';

const idOrPoint: Codec<string | Point> = {
  save: (value, to) => (typeof value === 'string' ? value : point.save(value, to)),
  load: (json, from) => (typeof json === 'string' ? json : point.load(json, from)),
};

type Rule<Type> = OrderRule & { type: Type };

const orderRow = record<Order>({
  id: text,
  rule: variants<OrderRule>({
    keep: record<Rule<'keep'>>({ type: word('keep'), name: text, quantity: finite }),
    repeat: record<Rule<'repeat'>>({
      type: word('repeat'),
      task,
      target: maybe(idOrPoint),
      times: or(Infinity, finite),
    }),
    each: record<Rule<'each'>>({ type: word('each'), task, kind: label, modifiers: many(modifierCheck) }),
  }),
  priority,
  place: label,
  faction: label,
  jobs: map(job, finite),
  ended: count,
  matching: map(thing, flag),
  stock: derived(),
});

export const ordersSection: SaveSection<Orders> = {
  stateOf: ordersIn,
  shape: record<Orders>({
    orders: keyedBy(orderRow, ({ id }) => id),
  }),
  clearAway(from): void {
    for (const order of [...ordersIn(from.scheduler.world).orders.values()]) {
      const { rule, id } = order;
      const checks = rule.type === 'each' ? rule.modifiers : [];
      if (('task' in rule && from.misses(rule.task, id)) || checks.some(({ modifier }) => from.misses(modifier, id)))
        removeOrder(from.scheduler, order);
    }
  },
  revise(from, old): void {
    const { world } = from.scheduler;
    const { providers, elements, resources } = world.book;
    for (const order of [...ordersIn(world).orders.values()]) {
      const { rule } = order;
      const name = rule.type === 'keep' ? rule.name : rule.type === 'each' ? rule.kind : undefined;
      if (name === undefined || name === 'site' || [providers, elements, resources].some((each) => each.has(name)))
        continue;
      const kind = old.has(`elements ${name}`) ? 'element' : old.has(`resources ${name}`) ? 'resource' : 'item';
      from.misses(from.noteMissing({}, kind, name), order.id);
      removeOrder(from.scheduler, order);
    }
  },
};
