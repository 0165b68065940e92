import type { BookDefinition } from '../../src/model/definitions';
import type { Setup } from '../../src/simulation/api';
import { type Workload, wallBook } from './colony';

/** The colony, changed so as to lean on one feature. */
export type Variant = (colony: Workload) => Omit<Setup, 'book'> & { readonly book?: BookDefinition };

const { items, tasks, elements } = wallBook;

export const VARIANTS: Readonly<Record<string, Variant>> = {
  'the weighted policy': (colony) => ({ ...colony, settings: { policy: 'weighted' } }),
  hunger: ({ world, ...colony }) => ({
    ...colony,
    book: {
      ...wallBook,
      items: { ...items, bread: {} },
      needs: { food: { lasts: 300, seek: 50, urgent: 10, task: 'eat' } },
      tasks: {
        ...tasks,
        eat: { steps: [{ has: 'bread', where: 'agent' }, { work: 3 }], outcomes: [{ satisfy: 'food', amount: 80 }] },
      },
    },
    world: {
      ...world,
      agents: world.agents.map((agent, index) => ({ ...agent, needs: { food: 50 + (index % 50) } })),
      stacks: [...world.stacks, ...world.agents.map(({ at }) => ({ item: 'bread', quantity: 9, at }))],
    },
  }),
  'hauling to stores': ({ world, ...colony }) => ({
    ...colony,
    book: { ...wallBook, elements: { ...elements, chest: { stores: ['board', 'nails'], capacity: 5000 } } },
    world: { ...world, elements: world.agents.map(({ at }) => ({ kind: 'chest', at })) },
  }),
  'boards felled and sawn': ({ world, ...colony }) => ({
    ...colony,
    book: {
      ...wallBook,
      items: { ...items, log: { weight: 4 } },
      resources: { tree: { yields: { log: 1 }, time: 3, stock: 3 } },
      elements: { ...elements, mill: { slots: 2 } },
      tasks: {
        ...tasks,
        saw: {
          auto: true,
          steps: [{ has: 'log' }, { hasFacility: 'mill' }, { work: 3 }],
          outcomes: [{ produce: 'board', quantity: 4 }],
        },
      },
    },
    world: {
      ...world,
      stacks: world.stacks.filter(({ item }) => item !== 'board'),
      nodes: world.sites.filter((_, index) => index % 2).map(({ at }) => ({ kind: 'tree', at })),
      elements: world.agents.filter((_, index) => index % 2).map(({ at }) => ({ kind: 'mill', at })),
    },
  }),
  'coins collected in passing': ({ world, ...colony }) => ({
    ...colony,
    book: {
      ...wallBook,
      items: { ...items, coin: { weight: 0 } },
      resources: { coin: { yields: { coin: 1 }, collect: 'proximity', radius: 1, stock: 1, respawn: { after: 60 } } },
    },
    world: { ...world, nodes: world.sites.map(({ at }) => ({ kind: 'coin', at: [at[0] + 3, at[1] + 3] })) },
  }),
};
