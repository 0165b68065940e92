import { type Point, toPoint } from '../../../model/space';
import { pathAhead, walkOf } from '../../../world/travel';
import type { Doing, Look, Recording } from '../../recording';
import { Playhead } from '../playhead';
import type { Camera } from './camera';

export interface AgentFigure {
  readonly id: string;
  readonly doing: Doing;
  /** Where it is, then the corners still ahead of it. */
  readonly way: readonly Point[];
}

/** It repeats the part of its look that a frame reads, since tens of thousands are gone through for each. */
export interface ThingFigure extends Pick<Look, 'place' | 'shape'> {
  readonly id: string;
  readonly look: Look;
  readonly x: number;
  readonly y: number;
}

/** What a camera sees of one place at one time. */
export interface Scene {
  readonly agents: AgentFigure[];
  readonly things: ThingFigure[];
}

export interface Whereabouts {
  readonly place: string;
  readonly at: Point;
}

export function wayAt({ path, since, until }: Doing, time: number): Point[] {
  const share = until === null || until === since ? 0 : (time - since) / (until - since);
  return pathAhead(walkOf(path.map(toPoint)), share);
}

function figureOf(id: string, look: Look): ThingFigure {
  return { id, look, place: look.place, shape: look.shape, x: look.at[0], y: look.at[1] };
}

/** Every agent and thing, as they stand at one time. */
export class Stage {
  private time = 0;
  private readonly doings: Playhead<Doing | null>;
  private readonly looks: Playhead<Look | null>;
  private readonly things: (ThingFigure | undefined)[];

  constructor(private readonly recording: Recording) {
    this.things = recording.things.map(() => undefined);
    this.doings = new Playhead(recording.agents);
    this.looks = new Playhead(recording.things, (index, look) => {
      this.things[index] = look ? figureOf(recording.things[index].id, look) : undefined;
    });
  }

  moveTo(time: number): void {
    this.time = time;
    this.doings.moveTo(time);
    this.looks.moveTo(time);
  }

  sceneIn(place: string, camera: Camera): Scene {
    const agents: AgentFigure[] = [];
    for (const [index, doing] of this.doings.values.entries()) {
      if (doing?.place !== place) continue;
      const way = wayAt(doing, this.time);
      if (camera.sees(way[0].x, way[0].y)) agents.push({ id: this.recording.agents[index].id, doing, way });
    }
    const things = this.things.filter(
      (thing): thing is ThingFigure => thing?.place === place && camera.sees(thing.x, thing.y),
    );
    return { agents, things };
  }

  whereIs(id: string): Whereabouts | undefined {
    const doing = this.doings.values[this.recording.agents.findIndex((agent) => agent.id === id)];
    if (doing) return { place: doing.place, at: wayAt(doing, this.time)[0] };
    const look = this.things.find((thing) => thing?.id === id)?.look;
    return look && { place: look.place, at: toPoint(look.at) };
  }
}
