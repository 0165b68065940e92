import type { Recording } from '../recording';
import { indexAt } from '../track';

const SLOWEST_PACE = 1.5;
const LONGEST_REPLAY_SECONDS = 90;

/** The times at which something changed, with the start and the end. */
export class Moments {
  private readonly times: Float64Array;

  constructor({ end, agents, things, jobs, cells }: Recording) {
    const all = [0, end];
    for (const { times } of [...agents, ...things, ...jobs, cells]) for (const time of times) all.push(time);
    const rising = new Float64Array(all).sort();
    this.times = rising.filter((time, index) => time !== rising[index - 1]);
  }

  after(time: number): number {
    return this.times[indexAt(this.times, time) + 1] ?? time;
  }

  before(time: number): number {
    const index = indexAt(this.times, time);
    return this.times[index] < time ? this.times[index] : (this.times[index - 1] ?? time);
  }

  /** Plays on, giving each gap between moments the same real time, so that a short walk is seen beside hours of work. */
  paced(time: number, realSeconds: number): number {
    const { times } = this;
    const index = indexAt(times, time);
    if (index === times.length - 1) return time;
    const pace = Math.max(SLOWEST_PACE, times.length / LONGEST_REPLAY_SECONDS);
    const reached = index + (time - times[index]) / (times[index + 1] - times[index]) + realSeconds * pace;
    const whole = Math.floor(reached);
    if (whole >= times.length - 1) return times[times.length - 1];
    return times[whole] + (reached - whole) * (times[whole + 1] - times[whole]);
  }
}
