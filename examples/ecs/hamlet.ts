import { createWorld, type Entity, type World } from 'koota';
import { build, createSimulation, defineBook, type Host, has, type Simulation, task, work } from 'taskwright';
import { accelerate, move, report } from './systems';
import { Legs, Mud, Position, Walk } from './traits';

const book = defineBook({
  items: { board: { weight: 2 } },
  elements: { hut: { solid: true } },
  tasks: { 'build-hut': task([has('board', 4), work('6 s')], [build('hut')]) },
});

const MAP = [
  '................',
  '.......#........',
  '.......#........',
  '.......#........',
  '................',
  '................',
];

/** Koota moves the builders. Taskwright decides where they go, and times everything else. */
export class Hamlet {
  readonly world: World = createWorld();
  /** A koota entity is a number, so each agent can carry its own as data. */
  readonly sim: Simulation<Entity>;

  constructor() {
    const host: Host = {
      handles: ['go'],
      start: (action) => {
        if (action.type === 'go')
          this.bodyOf(action.agent)?.add(Walk({ ticket: action.ticket, corners: action.path.slice(1) }));
      },
      cancel: ({ agent }) => this.bodyOf(agent)?.remove(Walk),
    };
    this.sim = createSimulation<Entity>({
      book,
      host,
      world: {
        map: MAP,
        stacks: [
          { id: 'near-pile', item: 'board', quantity: 12, at: [10, 2] },
          { id: 'far-pile', item: 'board', quantity: 12, at: [15, 5] },
        ],
      },
      jobs: [1, 3, 5].map((x) => ({ id: `hut-${x}`, task: 'build-hut', target: [x, 2] })),
    });
    this.world.spawn(Position({ x: 7, y: 4 }), Mud({ radius: 2 }));
    this.hire('ada', 0, 0);
    this.hire('bram', 0, 5);
  }

  get isBusy(): boolean {
    return this.sim.nextDue !== undefined || this.world.query(Walk).length > 0;
  }

  frame(seconds: number): void {
    this.sim.tick(seconds);
    accelerate(this.world, seconds);
    move(this.world, seconds);
    report(this.world, this.sim);
  }

  bodyOf(agent: string): Entity | undefined {
    return this.sim.get(agent)?.data;
  }

  private hire(id: string, x: number, y: number): void {
    const body = this.world.spawn(Position({ x, y }), Legs);
    // The planner takes `speed` as an estimate. Only the ECS says when a walk is over.
    this.sim.add({ agents: [{ id, at: [x, y], speed: body.get(Legs)?.topSpeed, carry: 8, data: body }] });
  }
}
