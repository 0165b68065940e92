import type { Recording } from '../recording';
import type { Span } from '../track';
import { clamp } from './dom';

const SHORTEST_SPAN = 1;

export interface Size {
  width: number;
  height: number;
}

/** What the reader is looking at. Every panel draws from it, at most once a frame. */
export class View {
  time = 0;
  /** The stretch of time that the agents' and the stock's charts show. */
  span: Span;
  /** The agent or thing that the map marks. */
  marked: string | null = null;
  /** Goes up whenever pictures already drawn are out of date: a new span, size or theme. */
  edition = 0;
  private readonly painters: (() => void)[] = [];
  private waiting = false;

  constructor(readonly recording: Recording) {
    this.span = { from: 0, to: this.longestSpan };
  }

  private get longestSpan(): number {
    return this.recording.end || SHORTEST_SPAN;
  }

  onPaint(painter: () => void): void {
    this.painters.push(painter);
  }

  /** An element's size, kept up to date. Asking the element in the middle of a frame would lay the page out again. */
  sizeOf(target: Element): Readonly<Size> {
    const size = { width: 0, height: 0 };
    new ResizeObserver(() => {
      Object.assign(size, { width: target.clientWidth, height: target.clientHeight });
      this.redraw();
    }).observe(target);
    return size;
  }

  repaint(): void {
    if (this.waiting) return;
    this.waiting = true;
    requestAnimationFrame(() => {
      this.waiting = false;
      for (const paint of this.painters) paint();
    });
  }

  redraw(): void {
    this.edition++;
    this.repaint();
  }

  seek(time: number): void {
    this.time = clamp(time, 0, this.recording.end);
    const { from, to } = this.span;
    if (this.time < from || this.time > to) this.show(this.time - (to - from) / 10, to - from);
    this.repaint();
  }

  mark(id: string | null): void {
    this.marked = id;
    this.repaint();
  }

  zoom(factor: number, about = this.time): void {
    const { from, to } = this.span;
    const length = Math.min(Math.max((to - from) / factor, SHORTEST_SPAN), this.longestSpan);
    this.show(about - ((about - from) / (to - from)) * length, length);
  }

  private show(start: number, length: number): void {
    const from = clamp(start, 0, this.longestSpan - length);
    this.span = { from, to: from + length };
    this.redraw();
  }
}
