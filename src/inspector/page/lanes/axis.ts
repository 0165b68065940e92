import { formatDuration } from '../../../model/input/duration';
import type { Span } from '../../track';
import { element } from '../dom';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const ROUND_STEPS = [0.1, 0.5, 1, 2, 5, 10, 30, MINUTE, 120, 300, 600, 1800, HOUR, 2 * HOUR, 6 * HOUR, 12 * HOUR, DAY];
const TICK_ROOM = 100;

export function shareOf({ from, to }: Span, time: number): number {
  return (time - from) / (to - from);
}

/** Labels at round times, as many as fit a width. */
export function ticks(span: Span, width: number): HTMLElement[] {
  const least = ((span.to - span.from) * TICK_ROOM) / Math.max(width, TICK_ROOM);
  const step = ROUND_STEPS.find((each) => each >= least) ?? Math.ceil(least / DAY) * DAY;
  const first = Math.ceil(span.from / step);
  return Array.from({ length: Math.floor(span.to / step) - first + 1 }, (_, index) => {
    const time = (first + index) * step;
    const tick = element('span', {}, formatDuration(time));
    tick.style.left = `${shareOf(span, time) * 100}%`;
    return tick;
  });
}
