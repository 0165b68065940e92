import type { Acceptance, Demand } from '../../model/book';
import { about, defined, form, leastLevel, units } from '../../model/input/forms';
import { choice, flag, name } from '../../model/input/leaves';
import { findProviders, type Scope } from '../../model/input/lookups';
import type { Reason } from '../../model/reason';
import { defineActivity, withLevel } from '../activity';

/** Units of an item or a category, delivered to the work place and used up unless the options say otherwise. */
export function has<const Name extends string>(
  item: Name,
  quantity?: number,
  options?: { readonly level?: number; readonly where?: 'site' | 'agent'; readonly consume?: boolean },
): { readonly has: Name } {
  return defined({ has: item, quantity, ...options });
}

/** A tool of that level or better, which stays on the agent. */
export function hasTool<const Name extends string>(
  tool: Name,
  level?: number,
  options?: { readonly quantity?: number },
): { readonly hasTool: Name } {
  return defined({ hasTool: tool, level, ...options });
}

/** Units at the work place or on the agent. A tool is a Has that stays on the agent and is not used up. */
export const hasActivity = defineActivity({
  name: 'has',
  checksOnly: true,
  plan: ({ stage }, demand: Demand) => stage.allocate(demand),
  forms: {
    ...form(
      { has: about(name('supply'), 'Needs units of this item or category.') },
      {
        quantity: units,
        level: leastLevel,
        where: about(choice('site', 'agent'), 'Delivered to the work place (site, the default), or kept on the agent.'),
        consume: about(flag, 'Whether it is used up. Default true.'),
      },
      (scope, { has: name, quantity = 1, level = 0, where, consume = true }) =>
        demandFor(scope, 'has', { name, quantity, level, onAgent: where === 'agent', consume }),
    ),
    ...form(
      { hasTool: about(name('supply'), 'Needs this item or category on the agent, and does not use it up.') },
      { quantity: units, level: leastLevel },
      (scope, { hasTool: name, quantity = 1, level = 0 }) =>
        demandFor(scope, 'hasTool', { name, quantity, level, onAgent: true, consume: false }),
    ),
  },
  label: ({ consume, quantity, name, level }) =>
    withLevel(`${consume ? 'has' : 'tool'} ${quantity > 1 ? `${quantity} ` : ''}${name}`, level),
  save: ({ name, quantity, level, onAgent, consume }) =>
    defined({ has: name, quantity, level: level || undefined, where: onAgent ? 'agent' : 'site', consume }),
  addTraits(traits, demand, certain) {
    traits.demands.push(demand);
    if (certain) traits.required.push(demand);
  },
});

function demandFor(scope: Scope, key: string, request: Omit<Demand, 'accepts'>): Demand {
  const { name, quantity, level, onAgent, consume } = request;
  const accepts: Acceptance[] = [];
  for (const item of findProviders(scope, name, key)) {
    if ((item.provides.get(name) ?? -1) >= level) accepts.push({ item, minLevel: 0 });
    else if (item.name === name) accepts.push({ item, minLevel: level });
  }
  return { name, quantity, level, onAgent, consume, accepts };
}

export function shortageReason({ name, quantity }: Demand, missing: number): Reason {
  const available = quantity - missing;
  return {
    code: 'missing-item',
    name,
    needed: quantity,
    available,
    message: `It needs ${quantity} ${name}, and could get ${available || 'none'} when it last tried.`,
  };
}
