import type { World } from 'koota';
import type { Replies } from 'taskwright';
import { Legs, Mud, Position, Walk } from './traits';

/** Walkers gather speed, up to what the ground allows. The rest stand still. */
export function accelerate(world: World, seconds: number): void {
  world.query(Position, Legs).updateEach(([position, legs], entity) => {
    let limit = entity.has(Walk) ? legs.topSpeed : 0;
    world.query(Position, Mud).readEach(([centre, mud]) => {
      if (Math.hypot(position.x - centre.x, position.y - centre.y) < mud.radius) limit *= mud.drag;
    });
    legs.speed = Math.min(limit, legs.speed + legs.acceleration * seconds);
  });
}

export function move(world: World, seconds: number): void {
  world.query(Position, Legs, Walk).updateEach(([position, legs, { corners }]) => {
    const [x, y] = corners[0];
    const distance = Math.hypot(x - position.x, y - position.y);
    const stride = legs.speed * seconds;
    if (stride >= distance) {
      Object.assign(position, { x, y });
      corners.shift();
    } else {
      position.x += ((x - position.x) * stride) / distance;
      position.y += ((y - position.y) * stride) / distance;
    }
  });
}

/** Tells Taskwright where each walker is, so that a change of plan starts from there, and who has arrived. */
export function report(world: World, sim: Replies): void {
  for (const entity of world.query(Position, Walk)) {
    const position = entity.get(Position);
    const walk = entity.get(Walk);
    if (!position || !walk) continue;
    if (walk.corners.length > 0) sim.progress(walk.ticket, [position.x, position.y]);
    else {
      // First, because `complete` may start the next walk at once.
      entity.remove(Walk);
      sim.complete(walk.ticket);
    }
  }
}
