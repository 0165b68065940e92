import type { BookDefinition, Position } from '../../src/model/definitions';
import type { AgentDefinition, JobDefinition, SettingsDefinition } from '../../src/model/world-definitions';
import { seeded } from './seeded';

export interface Heap {
  readonly item: string;
  readonly quantity: number;
  readonly at: Position;
  readonly level?: number;
}

export interface Town {
  readonly map?: readonly string[];
  readonly agents: AgentDefinition[];
  readonly stacks: Heap[];
  readonly sites: { readonly id: string; readonly at: Position }[];
}

export interface Workload {
  readonly settings: SettingsDefinition;
  readonly world: Town;
  readonly jobs: JobDefinition[];
}

const carpenter = { hasSkill: 'carpentry', level: 1 };
const nails = { has: 'nails', quantity: 50 };

export const wallBook: BookDefinition = {
  items: { board: { weight: 2 }, nails: { weight: 0.02 }, hammer: {}, saw: {}, trowel: {} },
  skills: { carpentry: {} },
  modifiers: { wet: { lasts: 20 } },
  elements: { wall: {} },
  tasks: {
    'build-wall': { steps: [{ do: 'frame' }, { do: 'cover' }, { do: 'finish' }], outcomes: [{ build: 'wall' }] },
    frame: {
      steps: [carpenter, { has: 'board', quantity: 4 }, nails, { hasTool: 'hammer' }, { hasTool: 'saw' }, { work: 10 }],
    },
    cover: { steps: [carpenter, { hasTool: 'trowel' }, { work: 10 }], outcomes: [{ addModifier: 'wet' }] },
    finish: { steps: [carpenter, { hasModifier: 'wet', is: false }, nails, { hasTool: 'hammer' }, { work: 5 }] },
  },
};

export const TICK = 1 / 60;
export const TOOLS = ['hammer', 'saw', 'trowel'];
export const AGENTS_PER_DISTRICT = 10;
const WALLS_PER_AGENT = 10;
export const DISTRICT_SIDE = 60;

/** Where a district's things go. */
export interface Spots {
  stack(): Position;
  agent(): Position;
  site(): Position;
}

export function emptyWorkload(): Workload {
  return { settings: { policy: 'nearest' }, world: { agents: [], stacks: [], sites: [] }, jobs: [] };
}

/** Adds ten builders with ten walls each, and supplies 25% over need. */
export function addDistrict({ world, jobs }: Workload, spots: Spots, random: () => number): void {
  const heap = (item: string, total: number, low: number, high: number): void => {
    for (let left = total; left > 0; ) {
      const quantity = Math.min(left, low + Math.floor(random() * (high - low + 1)));
      world.stacks.push({ item, quantity, at: spots.stack() });
      left -= quantity;
    }
  };
  heap('board', 500, 10, 20);
  heap('nails', 12500, 100, 300);
  for (const tool of TOOLS) heap(tool, 12, 1, 1);
  for (let agent = 0; agent < AGENTS_PER_DISTRICT; agent++) {
    const id = `a${world.agents.length}`;
    world.agents.push({ id, at: spots.agent(), speed: 2, carry: 40, skills: { carpentry: 1 } });
    for (let wall = 0; wall < WALLS_PER_AGENT; wall++) {
      const number = jobs.length;
      world.sites.push({ id: `w${number}`, at: spots.site() });
      jobs.push({ id: `j${number}`, task: 'build-wall', target: `w${number}` });
    }
  }
}

/** Square districts on open ground, each with its supplies heaped at a depot. */
export function colony(agents: number, seed = 1): Workload {
  const random = seeded(seed);
  const around = (centre: Position, low: number, high: number): Position =>
    centre.map((coordinate) => coordinate + low + Math.floor(random() * (high - low + 1)));
  const districts = Math.ceil(agents / AGENTS_PER_DISTRICT);
  const columns = Math.ceil(Math.sqrt(districts));
  const workload = emptyWorkload();
  for (let district = 0; district < districts; district++) {
    const corner = [(district % columns) * DISTRICT_SIDE, Math.floor(district / columns) * DISTRICT_SIDE];
    const anywhere = (): Position => around(corner, 0, DISTRICT_SIDE - 1);
    const depot = around(corner, 15, 45);
    addDistrict(workload, { stack: () => around(depot, -5, 5), agent: anywhere, site: anywhere }, random);
  }
  return workload;
}

export const variedBook: BookDefinition = { ...wallBook, skills: { ...wallBook.skills, art: {}, lore: {}, song: {} } };

/** The same colony, but agents differ in skills that no task asks for, and stacks in a level that no step does. */
export function variedColony(count: number, seed = 1): Workload {
  const plain = colony(count, seed);
  const random = seeded(seed + 1);
  const level = (most: number): number => 1 + Math.floor(random() * most);
  const agents = plain.world.agents.map((agent) => ({
    ...agent,
    skills: { ...agent.skills, art: level(20), lore: level(20), song: level(20) },
  }));
  const stacks = plain.world.stacks.map((stack) => ({ ...stack, level: level(100) }));
  return { ...plain, world: { ...plain.world, agents, stacks } };
}
