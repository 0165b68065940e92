import { build, defineBook, has, hasTool, type Setup, task, work } from 'taskwright';

const book = defineBook({
  items: { log: { weight: 5 }, axe: {} },
  elements: { fence: {} },
  resources: { tree: { yields: { log: 2 }, time: '8 s', stock: 1, requires: [hasTool('axe')] } },
  tasks: { 'build-fence': task([has('log', 2), work('10 s')], [build('fence')]) },
});

export const setup: Setup = {
  book,
  world: {
    agents: ['ada', 'bram', 'cleo'].map((id, x) => ({ id, at: [x, 0], speed: 2, holding: { axe: 1 } })),
    nodes: Array.from({ length: 400 }, (_, index) => ({ kind: 'tree', at: [index % 20, 10 + Math.floor(index / 20)] })),
  },
};
