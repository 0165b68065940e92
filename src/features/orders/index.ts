import { readOrder } from '../../book/read/commands';
import type { Commands } from '../../simulation/api';
import type { Feature } from '../../simulation/feature';
import { isRestocked, keepsAny, keptFrom } from './circles';
import { addOrder, checkOrders, checkThing, notePromise, orderJobEnded, removeOrder, unitsLacking } from './posting';
import { ordersSection } from './section';
import { type Order, orderOf, ordersIn } from './state';

/** Standing orders: `keep`, `repeat` and `each`. It reads the account and the cycles of the supply feature. */
export const orders: Feature = {
  name: 'orders',
  section: ordersSection,
  setUp(scheduler, seed): void {
    for (const order of seed.orders) addOrder(scheduler, order);
  },
  methods: (simulation): Pick<Commands, 'order'> => ({
    order: (order) =>
      simulation.engine.command(
        (scheduler) => addOrder(scheduler, readOrder(scheduler.world.book, order, simulation.known)).id,
      ),
  }),
  records: {
    has: (world, id) => ordersIn(world).orders.has(id),
    remove: (scheduler, id) => removeOrder(scheduler, ordersIn(scheduler.world).orders.get(id) as Order),
  },
  jobsToCome(world): number {
    let count = 0;
    for (const { rule } of ordersIn(world).orders.values())
      count += rule.type === 'keep' ? rule.quantity : rule.type === 'repeat' && rule.times < Infinity ? rule.times : 0;
    return count;
  },
  thingChanged(scheduler, thing): void {
    for (const order of ordersIn(scheduler.world).orders.values()) checkThing(scheduler, order, thing);
  },
  postJobs: checkOrders,
  hasWork: ({ world }) => ordersIn(world).orders.size > 0,
  usesLast: isRestocked,
  setAside: keptFrom,
  willWant: keepsAny,
  planReserved: notePromise,
  unitsLacking,
  roundsToCome({ world }, job): number | undefined {
    const order = orderOf(world, job);
    return order?.rule.type === 'repeat' ? order.rule.times - order.ended - 1 : undefined;
  },
  jobEnded: orderJobEnded,
};
