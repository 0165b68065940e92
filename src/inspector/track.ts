import { bisect } from '../world/bisect';

/** A value over game time. Each holds from its time until the next. */
export interface Track<Value> {
  readonly times: number[];
  readonly values: Value[];
}

export function newTrack<Value>(): Track<Value> {
  return { times: [], values: [] };
}

/** Of several values at one moment, the last stands. */
export function extend<Value>({ times, values }: Track<Value>, time: number, value: Value): void {
  if (times.at(-1) === time) values.pop();
  else times.push(time);
  values.push(value);
}

/** The index of the last of these rising times that is not after `time`, or -1. */
export function indexAt(times: ArrayLike<number>, time: number): number {
  return bisect(times.length, (index) => times[index] > time) - 1;
}

export function valueAt<Value>({ times, values }: Track<Value>, time: number): Value | undefined {
  const index = indexAt(times, time);
  return index < 0 ? undefined : values[index];
}

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Visits each value that holds during a span, with the part of the span that it covers. */
export function eachSpell<Value>(
  { times, values }: Track<Value>,
  { from, to }: Span,
  visit: (value: Value, start: number, end: number) => void,
): void {
  for (let index = Math.max(0, indexAt(times, from)); times[index] <= to; index++) {
    visit(values[index], Math.max(from, times[index]), Math.min(to, times[index + 1] ?? to));
  }
}
