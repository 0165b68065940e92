import { trait } from 'koota';
import type { Position as Corner } from 'taskwright';

export const Position = trait({ x: 0, y: 0 });

export const Legs = trait({ speed: 0, topSpeed: 3, acceleration: 4 });

/** Present while Taskwright waits for this entity to get somewhere. */
export const Walk = trait(() => ({ ticket: 0, corners: [] as Corner[] }));

/** Ground that only the ECS knows about. */
export const Mud = trait({ radius: 1, drag: 0.4 });
