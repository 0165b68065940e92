import { TOOLS, type Town } from '../workloads/colony';
import { type Filed, type Index, type Spot, squared } from './indexes';

type Materials = readonly (readonly [item: string, quantity: number])[];

interface Wall extends Filed {
  stage: number;
  dryAt: number;
}

interface Stack extends Filed {
  quantity: number;
}

export interface Builder extends Spot {
  readonly speed: number;
  readonly tools: Set<string>;
  job: Wall | null;
  /** The durations that make up its present stage. */
  legs: number[];
  leg: number;
  due: number;
}

export const DRYING = 20;
const HANDLING = 1;
const STAGES: readonly { materials: Materials; tools: string[]; work: number; wets?: boolean }[] = [
  {
    materials: [
      ['board', 4],
      ['nails', 50],
    ],
    tools: ['hammer', 'saw'],
    work: 10,
  },
  { materials: [], tools: ['trowel'], work: 10, wets: true },
  { materials: [['nails', 50]], tools: ['hammer'], work: 5 },
];
const WHOLE_WALL: Materials = [
  ['board', 4],
  ['nails', 100],
];

/** The rules that both yardsticks share. They know only the colony's wall, and do not validate, explain or save. */
export class Builders {
  readonly agents: Builder[];
  walked = 0;
  wallsLeft: number;
  private readonly open: Index<Wall>;
  private readonly stock: Record<string, Index<Stack>> = {};
  private readonly drying: Wall[] = [];
  private dried = 0;

  constructor(
    world: Town,
    newIndex: <Thing extends Filed>() => Index<Thing>,
    private readonly oneTour: boolean,
  ) {
    this.open = newIndex();
    this.wallsLeft = world.sites.length;
    for (const { at } of world.sites) this.open.add({ x: at[0], y: at[1], slot: 0, stage: 0, dryAt: 0 });
    for (const { item, quantity, at } of world.stacks) {
      this.stock[item] ??= newIndex();
      this.stock[item].add({ x: at[0], y: at[1], slot: 0, quantity });
    }
    this.agents = world.agents.map(({ at: [x, y], speed = 1 }) => ({
      x,
      y,
      speed,
      tools: new Set(),
      job: null,
      legs: [],
      leg: 0,
      due: 0,
    }));
  }

  reopenDry(now: number): void {
    while (this.dried < this.drying.length && this.drying[this.dried].dryAt <= now)
      this.open.add(this.drying[this.dried++]);
  }

  /** Ends the agent's stage, then lays out its next. */
  next(agent: Builder, now: number): void {
    const job = (agent.job && this.endStage(agent.job, now)) ?? this.takeNearest(agent);
    agent.job = job;
    agent.legs = [];
    agent.leg = 0;
    if (!job) return;
    const stage = STAGES[job.stage];
    const materials = !this.oneTour ? stage.materials : job.stage === 0 ? WHOLE_WALL : [];
    for (const [item, quantity] of materials) this.fetch(agent, item, quantity, this.oneTour ? null : job);
    for (const tool of this.oneTour ? TOOLS : stage.tools) {
      if (agent.tools.has(tool)) continue;
      this.fetch(agent, tool, 1, null);
      agent.tools.add(tool);
    }
    this.go(agent, job);
    if (this.oneTour) for (const _ of materials) agent.legs.push(HANDLING);
    agent.legs.push(stage.work);
  }

  /** Returns the wall if its next stage can follow at once. */
  private endStage(wall: Wall, now: number): Wall | null {
    if (STAGES[wall.stage++].wets) {
      wall.dryAt = now + DRYING;
      this.drying.push(wall);
      return null;
    }
    if (wall.stage < STAGES.length) return wall;
    this.wallsLeft--;
    return null;
  }

  private takeNearest(agent: Builder): Wall | null {
    const wall = this.open.nearest(agent);
    if (wall) this.open.remove(wall);
    return wall;
  }

  private fetch(agent: Builder, item: string, quantity: number, site: Wall | null): void {
    for (let wanted = quantity; wanted > 0; ) {
      const stack = this.stock[item].nearest(agent);
      if (!stack) throw new Error(`The workload ran out of ${item}.`);
      const taken = Math.min(wanted, stack.quantity);
      wanted -= taken;
      stack.quantity -= taken;
      if (stack.quantity === 0) this.stock[item].remove(stack);
      this.go(agent, stack);
      agent.legs.push(HANDLING);
      if (!site) continue;
      this.go(agent, site);
      agent.legs.push(HANDLING);
    }
  }

  private go(agent: Builder, to: Spot): void {
    const distance = Math.sqrt(squared(agent, to));
    this.walked += distance;
    if (distance > 0) agent.legs.push(distance / agent.speed);
    agent.x = to.x;
    agent.y = to.y;
  }
}
