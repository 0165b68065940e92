/** Art is drawn in units of which a tile has this many. */
export const TILE = 48;

/** Flat shapes on a canvas. Paths are in SVG notation. */
export class Pen {
  constructor(private readonly context: CanvasRenderingContext2D) {}

  box(colour: string, x: number, y: number, width: number, height: number, radius: number | number[] = 0): this {
    const path = new Path2D();
    path.roundRect(x, y, width, height, radius);
    return this.fill(colour, path);
  }

  oval(colour: string, x: number, y: number, across: number, down = across): this {
    const path = new Path2D();
    path.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
    return this.fill(colour, path);
  }

  shape(colour: string, path: string): this {
    return this.fill(colour, new Path2D(path));
  }

  line(colour: string, width: number, path: string): this {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
    this.context.stroke(new Path2D(path));
    return this;
  }

  shadow(x: number, y: number, across: number, down = across / 2.6): this {
    return this.oval('#23401f38', x, y, across, down);
  }

  /** Draws with the origin moved there. */
  at(x: number, y: number, draw: Drawing): this {
    this.context.translate(x, y);
    draw(this);
    this.context.translate(-x, -y);
    return this;
  }

  private fill(colour: string, path: Path2D): this {
    this.context.fillStyle = colour;
    this.context.fill(path);
    return this;
  }
}

/** Draws about the origin, which is the middle of a tile. */
export type Drawing = (pen: Pen) => void;

export const WOOD = { dark: '#6d452b', mid: '#a06d3f', light: '#d9a866', pale: '#f0cf94' };
