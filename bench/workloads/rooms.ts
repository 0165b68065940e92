import type { BookDefinition, Position } from '../../src/model/definitions';
import { AGENTS_PER_DISTRICT, addDistrict, emptyWorkload, type Workload, wallBook } from './colony';
import { seeded, shuffle } from './seeded';

const MAP_SIDE = 256;
/** A block is four rooms, with a corridor two cells wide along its top and left. */
const BLOCK_SIDE = 32;
const ROOM_STARTS = [3, 18];
const ROOM_SIDE = 13;
const PARTITION_LENGTH = 5;

export const solidWallBook: BookDefinition = { ...wallBook, elements: { wall: { solid: true } } };

/** Cuts a room out of the rock, with a door in each wall. */
function digRoom(rows: string[][], [left, top]: Position, below: (limit: number) => number): void {
  for (let y = top; y < top + ROOM_SIDE; y++) rows[y].fill('.', left, left + ROOM_SIDE);
  for (const across of [-2, ROOM_SIDE]) {
    const [x, y] = [left + below(ROOM_SIDE), top + below(ROOM_SIDE)];
    for (const depth of [across, across + 1]) {
      if (top + depth < MAP_SIDE) rows[top + depth][x] = '.';
      if (left + depth < MAP_SIDE) rows[y][left + depth] = '.';
    }
  }
}

/** Short partitions on every other row, clear of the room's walls, so that all can be built in any order. */
function partitionsOf([left, top]: Position): Position[][] {
  return [1, 3, 5, 7, 9, 11].flatMap((y) =>
    [1, 2 + PARTITION_LENGTH].map((x) =>
      Array.from({ length: PARTITION_LENGTH }, (_, step) => [left + x + step, top + y]),
    ),
  );
}

/** The colony's jobs on a map of rooms and corridors, for up to 1,280 agents. Districts share out the rooms. */
export function roomsColony(agents: number, seed = 1): Workload {
  const random = seeded(seed);
  const below = (limit: number): number => Math.floor(random() * limit);
  const rows = Array.from({ length: MAP_SIDE }, (_, y) =>
    Array.from({ length: MAP_SIDE }, (_, x): string => (x % BLOCK_SIDE < 2 || y % BLOCK_SIDE < 2 ? '.' : '#')),
  );
  const rooms: Position[] = [];
  for (let y = 0; y < MAP_SIDE; y += BLOCK_SIDE) {
    for (let x = 0; x < MAP_SIDE; x += BLOCK_SIDE) {
      rooms.push(...ROOM_STARTS.flatMap((down) => ROOM_STARTS.map((across) => [x + across, y + down])));
    }
  }
  for (const room of rooms) digRoom(rows, room, below);
  const districts = Math.ceil(agents / AGENTS_PER_DISTRICT);
  const firstRoom = (district: number): number => Math.floor((district * rooms.length) / districts);
  const workload = emptyWorkload();
  for (let district = 0; district < districts; district++) {
    const own = rooms.slice(firstRoom(district), firstRoom(district + 1));
    const sites = shuffle(own.flatMap(partitionsOf), random).flat();
    const inAisle = ([left, top]: Position): Position => [left + below(ROOM_SIDE), top + 2 * below(ROOM_SIDE / 2)];
    let taken = 0;
    const spots = {
      stack: () => inAisle(own[0]),
      agent: () => inAisle(own[below(own.length)]),
      site: () => sites[taken++],
    };
    addDistrict(workload, spots, random);
  }
  return { ...workload, world: { ...workload.world, map: rows.map((row) => row.join('')) } };
}
