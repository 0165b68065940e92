import type {
  AgentDefinition,
  ElementPlacement,
  JobDefinition,
  NodeDefinition,
  OrderDefinition,
  Position,
  StackDefinition,
  ThingDefinition,
  WorldDefinition,
} from 'taskwright';
import { seeded } from './seeded';

// What a real colony game asks for all at once, on a map, with no two colonists alike. Each district of ten colonists
// mines a crag, walls four rooms, farms, cooks, eats, sleeps and hauls.

const PER_DISTRICT = 10;
const SIDE = 48;
const TRADES = ['building', 'mining', 'cooking', 'farming', 'crafting'];
const ROOMS = [
  [12, 12],
  [21, 12],
  [30, 14],
  [30, 24],
];
const CAMP = { sawbench: 2, masonry: 1, stove: 1, table: 2, bed: PER_DISTRICT, woodpile: 2, stoneyard: 1, larder: 2 };
const SUPPLIES = { axe: 4, pick: 3, hammer: 4, meal: 8, grain: 30 };

export interface Settlement {
  readonly world: WorldDefinition;
  readonly jobs: JobDefinition[];
  readonly orders: OrderDefinition[];
}

interface Contents {
  readonly cells: string[][];
  readonly agents: AgentDefinition[];
  readonly stacks: StackDefinition[];
  readonly sites: ThingDefinition[];
  readonly elements: ElementPlacement[];
  readonly nodes: NodeDefinition[];
  readonly jobs: JobDefinition[];
}

export function settlement(colonists: number, seed = 1): Settlement {
  const random = seeded(seed);
  const districts = Math.ceil(colonists / PER_DISTRICT);
  const columns = Math.ceil(Math.sqrt(districts));
  const rows = Array.from({ length: Math.ceil(districts / columns) * SIDE }, () =>
    Array<string>(columns * SIDE).fill('.'),
  );
  const contents: Contents = { cells: rows, agents: [], stacks: [], sites: [], elements: [], nodes: [], jobs: [] };
  for (let index = 0; index < districts; index++) {
    const district = new District(contents, random, (index % columns) * SIDE, Math.floor(index / columns) * SIDE);
    district.addGround();
    district.addRooms();
    district.addCamp();
    district.addColonists();
  }
  const { cells, jobs, ...world } = contents;
  const orders: OrderDefinition[] = [
    { id: 'meals', keep: 'meal', quantity: colonists, priority: 4 },
    { id: 'sowing', each: { kind: 'plot', modifiers: { sown: false, ripe: false } }, task: 'sow', priority: 4 },
    { id: 'reaping', each: { kind: 'plot', modifiers: { ripe: true } }, task: 'reap', priority: 3 },
  ];
  return { world: { map: cells.map((row) => row.join('')), ...world }, jobs, orders };
}

class District {
  private readonly used = new Set<string>();

  constructor(
    private readonly contents: Contents,
    private readonly random: () => number,
    private readonly left: number,
    private readonly top: number,
  ) {}

  /** A lake, a marsh and a crag. */
  addGround(): void {
    const { cells, elements, jobs } = this.contents;
    for (const [x, y] of this.block(this.between(2, 6), this.between(36, 39), 7, 6)) cells[y][x] = '#';
    for (const [x, y] of this.block(this.between(14, 20), 40, 8, 5)) cells[y][x] = '3';
    for (const at of this.block(this.between(36, 39), this.between(2, 5), 6, 6)) {
      const id = `rock${elements.length}`;
      elements.push({ id, kind: 'rock', at });
      jobs.push({ id: `mine-${id}`, task: 'mine', target: id });
    }
  }

  addRooms(): void {
    const { sites, jobs } = this.contents;
    for (const [room, [left, top]] of ROOMS.entries()) {
      for (const [index, at] of this.block(left, top, 7, 7).entries()) {
        const [x, y] = [index % 7, Math.floor(index / 7)];
        const isDoor = x === 3 && y === 6;
        if (isDoor || (x % 6 > 0 && y % 6 > 0)) continue;
        const id = `wall${sites.length}`;
        sites.push({ id, at });
        jobs.push({
          id: `build-${id}`,
          task: room < 3 ? 'wooden-wall' : 'stone-wall',
          target: id,
          priority: room === 0 ? 4 : 5,
        });
      }
    }
  }

  addCamp(): void {
    const { elements, nodes, stacks } = this.contents;
    for (const at of this.block(this.between(3, 6), this.between(22, 26), 4, 3)) elements.push({ kind: 'plot', at });
    for (const [kind, count] of Object.entries(CAMP))
      for (let made = 0; made < count; made++) elements.push({ kind, at: this.free(13, 22, 27, 34) });
    for (let tree = 0; tree < 50; tree++)
      nodes.push({ kind: 'tree', at: tree % 2 ? this.free(0, 0, 32, 9) : this.free(30, 34, 47, 47) });
    for (let bush = 0; bush < 8; bush++) nodes.push({ kind: 'bush', at: this.free(0, 10, 10, 34) });
    for (const [item, count] of Object.entries(SUPPLIES))
      for (let made = 0; made < count; made++)
        stacks.push({ item, level: this.between(1, 6), at: this.free(12, 21, 28, 35) });
  }

  addColonists(): void {
    const { agents } = this.contents;
    for (let index = 0; index < PER_DISTRICT; index++) {
      const trade = TRADES[index % TRADES.length];
      agents.push({
        id: `c${agents.length}`,
        at: this.free(12, 21, 28, 35),
        speed: this.between(8, 12) / 8,
        carry: this.between(25, 40),
        skills: Object.fromEntries(
          TRADES.map((each) => [each, each === trade ? this.between(3, 7) : this.between(0, 3)]),
        ),
        allowed: ['general', 'hauling', ...TRADES.filter((each) => each === trade || this.random() < 0.6)],
        needs: { hunger: this.between(45, 100), rest: this.between(40, 100) },
      });
    }
  }

  private between(low: number, high: number): number {
    return low + Math.floor(this.random() * (high - low + 1));
  }

  private take(x: number, y: number): Position {
    this.used.add(`${x},${y}`);
    return [this.left + x, this.top + y];
  }

  private free(left: number, top: number, right: number, bottom: number): Position {
    for (;;) {
      const [x, y] = [this.between(left, right), this.between(top, bottom)];
      if (!this.used.has(`${x},${y}`)) return this.take(x, y);
    }
  }

  /** Row by row. */
  private block(left: number, top: number, width: number, height: number): Position[] {
    return Array.from({ length: width * height }, (_, index) =>
      this.take(left + (index % width), top + Math.floor(index / width)),
    );
  }
}
