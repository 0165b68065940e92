import { type Fields, setOwn } from './data';
import { LIMITS } from './limits';

/** Where a value and its key start in the text. */
export interface Spot {
  readonly key: number;
  readonly value: number;
  children?: Map<string | number, Spot>;
  /** The children again, by their folded keys. */
  folded?: Map<string, Spot>;
}

export interface TextMistake {
  readonly offset: number;
  readonly message: string;
}

/** Thrown when there is no sense in reading on. */
export class GiveUp extends Error {}

interface Frame {
  readonly container: Fields | unknown[];
  readonly spot: Spot | undefined;
  key: string;
  keyOffset: number;
}

/** Makes plain data from what any parser finds. Positions cost more than the data, so they are kept only if asked. */
export class DataBuilder {
  readonly mistakes: TextMistake[] = [];
  /** How numbers such as `007` and `1.10` were written, by owner and key, in case they turn out to be names. */
  readonly spellings = new Map<object, Map<string | number, string>>();
  data: unknown;
  /** Whether the reader gave up, so that the data is not whole. */
  abandoned = false;
  root: Spot = { key: 0, value: 0 };
  private readonly frames: Frame[] = [];

  constructor(private readonly keepsPositions: boolean) {}

  complain(offset: number, message: string): void {
    this.mistakes.push({ offset, message });
  }

  giveUp(offset: number, message: string): never {
    this.complain(offset, message);
    throw new GiveUp(message);
  }

  open(container: Fields | unknown[], offset: number): void {
    if (this.frames.length >= LIMITS.nesting) this.giveUp(offset, tooDeep());
    this.frames.push({ container, spot: this.value(container, offset), key: '', keyOffset: offset });
  }

  close(): void {
    this.frames.pop();
  }

  key(key: string, offset: number): void {
    const frame = this.frames[this.frames.length - 1];
    if (Object.hasOwn(frame.container, key)) this.complain(offset, `"${key}" is given twice; keep one`);
    frame.key = key;
    frame.keyOffset = offset;
  }

  value(value: unknown, offset: number, spelling?: string): Spot | undefined {
    const frame = this.frames.at(-1);
    if (!frame) {
      this.data = value;
      this.root = { key: offset, value: offset };
      return this.keepsPositions ? this.root : undefined;
    }
    const { container, spot: parent } = frame;
    const key = Array.isArray(container) ? container.length : frame.key;
    if (Array.isArray(container)) container.push(value);
    else setOwn(container, frame.key, value);
    if (spelling) this.spellings.set(container, (this.spellings.get(container) ?? new Map()).set(key, spelling));
    if (!parent) return undefined;
    const spot = { key: typeof key === 'number' ? offset : frame.keyOffset, value: offset };
    parent.children ??= new Map();
    parent.children.set(key, spot);
    return spot;
  }
}

export function tooDeep(): string {
  return `this is nested deeper than the limit of ${LIMITS.nesting} levels`;
}
