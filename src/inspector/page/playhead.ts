import { indexAt, type Track } from '../track';

/** Keeps up with many tracks as time moves either way. Only those whose value has run out are searched again. */
export class Playhead<Value> {
  /** What each track holds, or undefined before it begins. */
  readonly values: (Value | undefined)[];
  private readonly since: Float64Array;
  private readonly until: Float64Array;

  constructor(
    private readonly tracks: readonly Track<Value>[],
    private readonly onChange?: (index: number, value: Value | undefined) => void,
  ) {
    this.values = tracks.map(() => undefined);
    this.since = new Float64Array(tracks.length);
    this.until = new Float64Array(tracks.length);
  }

  moveTo(time: number): void {
    const { since, until } = this;
    for (let index = 0; index < since.length; index++) {
      if (time < since[index] || time >= until[index]) this.search(index, time);
    }
  }

  private search(index: number, time: number): void {
    const { times, values } = this.tracks[index];
    const spell = indexAt(times, time);
    this.since[index] = spell < 0 ? -Infinity : times[spell];
    this.until[index] = times.at(spell + 1) ?? Infinity;
    this.values[index] = spell < 0 ? undefined : values[spell];
    this.onChange?.(index, this.values[index]);
  }
}
