import type { AgentDefinition, Position, Setup } from 'taskwright';
import { book } from './book';

/** The game's own data on a colonist. It is saved with the rest. */
export interface Looks {
  readonly shirt: string;
  readonly hair: string;
  readonly skin: string;
}

// ~ water   R rock   T tree   b bush   c clay   , path   _ floor   W wall   p planned wall
// B bed   S sawbench   L woodpile   K basket
const LAYOUT = [
  '..........................',
  '.T..T.............T..T..T.',
  '..T...WWWWWWW.......T..T..',
  '.T....WB_B_BW....T....T.T.',
  '......W_____p......T......',
  '.R....W_____p........T..T.',
  '..b...Wpp_ppp...L.........',
  '.b.......,........S...T...',
  '...b.K...,......,,,.....T.',
  '.b..,,,,,,,,,,,,,.........',
  '..........,...........R...',
  '..~~~.....,.............T.',
  '.~~~~~~...,..........b....',
  '.~~~~~~.c,,............T..',
  '..~~~~...........R..T...T.',
  '..........................',
];

export const COLUMNS = LAYOUT[0].length;
export const ROWS = LAYOUT.length;

export function cellsOf(symbols: string): Position[] {
  return LAYOUT.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbols.includes(symbol) ? [[x, y]] : [])));
}

/** Water and rock are out, and so is where a tree or a bush grows back. */
export function isBuildable([x, y]: Position): boolean {
  return /[.,_Wp]/.test(LAYOUT[y]?.[x] ?? '');
}

function colonist(
  id: string,
  at: Position,
  data: Looks,
  traits: Partial<AgentDefinition<Looks>>,
): AgentDefinition<Looks> {
  return { id, at, data, speed: 2.2, carry: 16, ...traits };
}

const placed = (symbol: string, kind: string): { kind: string; at: Position }[] =>
  cellsOf(symbol).map((at) => ({ kind, at }));

export const valley: Setup<Looks> = {
  book,
  settings: { handling: 0.6, archive: 20 },
  world: {
    map: LAYOUT.map((row) => row.replace(/[^~R]/g, '.').replace(/[~R]/g, '#')),
    agents: [
      colonist(
        'Ada',
        [9, 8],
        { shirt: '#d9534a', hair: '#5b3422', skin: '#f3c9a2' },
        { skills: { carpentry: 2 }, needs: { hunger: 95, energy: 90 }, holding: { hammer: 1 } },
      ),
      colonist(
        'Bram',
        [13, 9],
        { shirt: '#3f7fc4', hair: '#e0a93f', skin: '#f6d5b5' },
        { skills: { carpentry: 1 }, needs: { hunger: 60, energy: 100 }, holding: { hammer: 1 } },
      ),
      colonist(
        'Cleo',
        [17, 9],
        { shirt: '#eeb33b', hair: '#2a2024', skin: '#a8714b' },
        { needs: { hunger: 100, energy: 75 }, holding: { axe: 1 } },
      ),
      colonist(
        'Dov',
        [10, 11],
        { shirt: '#8a63b8', hair: '#d8d4cc', skin: '#e2ad83' },
        { needs: { hunger: 80, energy: 46 }, holding: { trowel: 1 } },
      ),
      colonist(
        'Esme',
        [6, 9],
        { shirt: '#2fa596', hair: '#b84a26', skin: '#f3c9a2' },
        { skills: { carpentry: 1 }, needs: { hunger: 70, energy: 60 }, holding: { trowel: 1 } },
      ),
    ],
    stacks: [{ item: 'axe', at: [15, 7] }],
    elements: [
      ...placed('W', 'wall'),
      ...placed('B', 'bed'),
      ...placed('S', 'sawbench'),
      ...placed('L', 'woodpile').map((pile) => ({ ...pile, holding: { board: 6 } })),
      ...placed('K', 'basket').map((basket) => ({ ...basket, holding: { berries: 4 } })),
    ],
    nodes: [...placed('T', 'tree'), ...placed('b', 'bush'), ...placed('c', 'claypit')],
  },
  jobs: cellsOf('p').map((target) => ({ task: 'build-wall', target })),
  // Food comes before walls and spare boards after them, until the player calls an emergency.
  orders: [
    { keep: 'berries', quantity: 6, priority: 4 },
    { keep: 'board', quantity: 12, priority: 7 },
  ],
};
