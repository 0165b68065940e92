import type { Checker } from '../../model/input/checker';
import { show } from '../../model/input/values';

const MAX_SIDE = 4096;

export function readMap(check: Checker, map: string | readonly string[] | undefined): string[] | undefined {
  if (map === undefined) return undefined;
  const isText = typeof map === 'string';
  const rows = (isText ? map.split('\n') : map).map((row) => row.trimEnd());
  while (rows[rows.length - 1] === '') rows.pop();
  // A template literal usually opens with a line break.
  if (isText && rows[0] === '') rows.shift();
  if (rows.length === 0) return check.fault('the map has no rows', 'map');
  const width = rows[0].length;
  if (width > MAX_SIDE || rows.length > MAX_SIDE) {
    return check.fault(`the map is ${width} by ${rows.length}; the most is ${MAX_SIDE} by ${MAX_SIDE}`, 'map');
  }
  let sound = true;
  rows.forEach((row, y) => {
    const stray = /[^.#2-9]/u.exec(row);
    if (!stray && row.length === width) return;
    sound = false;
    const message = stray
      ? `${show(stray[0])} at [${stray.index}, ${y}] is not ".", "#" or a cost from 2 to 9`
      : `the row at y = ${y} has ${row.length} cells, but the first has ${width}`;
    check.fault(message, 'map', ...(isText ? [] : [y]));
  });
  return sound ? rows : undefined;
}
