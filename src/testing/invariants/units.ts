import type { SimulationEvent } from '../../model/events';
import type { Simulation } from '../../simulation/api';
import { addTo, type Complain, type Rule, sum } from './rule';

const GROUND = 'ground';
const TOLERANCE = 1e-6;

/** By holder, then by item. */
type Holdings = Map<string, Map<string, number>>;

function heldBy(holdings: Holdings, holder: string): Map<string, number> {
  const held = holdings.get(holder) ?? new Map<string, number>();
  holdings.set(holder, held);
  return held;
}

function countStacks(simulation: Simulation): Holdings {
  const holdings: Holdings = new Map();
  for (const { holder, item, quantity } of simulation.stacks())
    addTo(heldBy(holdings, holder ?? GROUND), item, quantity);
  return holdings;
}

/** Keeps accounts from `transfer` events, and holds the world's stacks and each load against them. */
export function unitsRule(simulation: Simulation, complain: Complain): Rule {
  const accounts = countStacks(simulation);

  function checkLoad({ cause, item, to }: SimulationEvent<'transfer'>): void {
    const { items, elements } = simulation.book;
    const holder = to === null ? undefined : simulation.get(to);
    if (!holder) return;
    const held = heldBy(accounts, holder.id);
    if (holder.type === 'agent' && cause === 'picked') {
      const { weight: each = 0, carry: most = Infinity } = items.get(item) ?? {};
      const weight = sum([...held].map(([name, units]) => units * (items.get(name)?.weight ?? 0)));
      if (each > 0 && weight > (holder.carry ?? Infinity) + TOLERANCE)
        complain('carrying', `${to} picked up ${item} and holds a weight of ${weight}, but can carry ${holder.carry}`);
      if ((held.get(item) ?? 0) > most) complain('carrying', `${to} holds ${held.get(item)} ${item}, over ${most}`);
    } else if (holder.type === 'element' && cause === 'delivered') {
      const capacity = elements.get(holder.kind ?? '')?.capacity ?? Infinity;
      const units = sum(held.values());
      if (units > capacity) complain('capacity', `${to} holds ${units} units, over its capacity of ${capacity}`);
    }
  }

  return {
    hear(event) {
      if (event.type !== 'transfer') return;
      const { item, quantity, from, to } = event;
      if (!(Number.isInteger(quantity) && quantity > 0)) complain('conservation', `${quantity} ${item} were moved`);
      if (from !== null && addTo(heldBy(accounts, from), item, -quantity) < 0)
        complain('conservation', `${quantity} ${item} were taken from ${from}, which had fewer`);
      if (to !== null) addTo(heldBy(accounts, to), item, quantity);
      checkLoad(event);
    },
    check() {
      const actual = countStacks(simulation);
      for (const holder of new Set([...actual.keys(), ...accounts.keys()])) {
        const [has, owed] = [heldBy(actual, holder), heldBy(accounts, holder)];
        for (const item of new Set([...has.keys(), ...owed.keys()])) {
          const [units, expected] = [has.get(item) ?? 0, owed.get(item) ?? 0];
          if (units !== expected)
            complain('conservation', `${holder} has ${units} ${item}, but the transfers add up to ${expected}`);
        }
        const keeper = holder === GROUND ? undefined : simulation.get(holder);
        const isGone = holder !== GROUND && (!keeper || (keeper.type === 'agent' && !keeper.alive));
        if (isGone && has.size > 0) complain('conservation', `${holder} is gone, but still holds items`);
      }
    },
  };
}
