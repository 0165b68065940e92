import { type Point, toPoint } from '../../../model/space';
import { pathAhead, walkOf } from '../../../world/travel';
import type { Doing, Look, Recording } from '../../recording';
import { valueAt } from '../../track';

export interface AgentFigure {
  readonly id: string;
  readonly doing: Doing;
  /** Where it is, then the corners still ahead of it. */
  readonly way: readonly Point[];
}

export interface ThingFigure {
  readonly id: string;
  readonly look: Look;
}

/** What is in one place at one time. */
export interface Scene {
  readonly agents: AgentFigure[];
  readonly things: ThingFigure[];
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const MAIN = 'main';

export function wayAt({ path, since, until }: Doing, time: number): Point[] {
  const share = until === null || until === since ? 0 : (time - since) / (until - since);
  return pathAhead(walkOf(path.map(toPoint)), share);
}

export function sceneAt(recording: Recording, place: string, time: number): Scene {
  const scene: Scene = { agents: [], things: [] };
  for (const agent of recording.agents) {
    const doing = valueAt(agent, time);
    if (doing?.place === place) scene.agents.push({ id: agent.id, doing, way: wayAt(doing, time) });
  }
  for (const thing of recording.things) {
    const look = valueAt(thing, time);
    if (look?.place === place) scene.things.push({ id: thing.id, look });
  }
  return scene;
}

/** Each place, with a box round all that is ever in it. */
export function placesOf({ map, agents, things }: Recording): Map<string, Bounds> {
  const places = new Map<string, Bounds>();
  function include(place: string, x: number, y: number): void {
    const box = places.get(place);
    if (!box) return void places.set(place, { left: x, top: y, right: x, bottom: y });
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  if (map.length > 0) places.set(MAIN, { left: 0, top: 0, right: map[0].length - 1, bottom: map.length - 1 });
  for (const { values } of agents) {
    for (const doing of values) if (doing) for (const at of doing.path) include(doing.place, at[0], at[1]);
  }
  for (const { values } of things) for (const look of values) if (look) include(look.place, look.at[0], look.at[1]);
  if (places.size === 0) include(MAIN, 0, 0);
  return places;
}

export function whereIs(recording: Recording, id: string, time: number): { place: string; at: Point } | undefined {
  const agent = recording.agents.find((each) => each.id === id);
  const doing = agent && valueAt(agent, time);
  if (doing) return { place: doing.place, at: wayAt(doing, time)[0] };
  const thing = recording.things.find((each) => each.id === id);
  const look = thing && valueAt(thing, time);
  return look ? { place: look.place, at: toPoint(look.at) } : undefined;
}
