import { penOf, type Surface } from '../canvas';
import { element } from '../dom';
import { colour } from '../theme';

/** A layer of small squares, set pixel by pixel: a canvas takes a whole frame to fill tens of thousands. */
export class Specks {
  private readonly pen = penOf(element('canvas'));
  private image = new ImageData(1, 1);
  private pixels = new Uint32Array(1);
  private readonly inks = new Map<string, number>();
  // An image's own size is slow to ask for.
  private width = 1;
  private height = 1;
  private ratio = 1;

  /** Starts again, empty, for that surface. */
  clear({ pen: { canvas } }: Surface): void {
    const [width, height] = [Math.max(1, canvas.width), Math.max(1, canvas.height)];
    if (width !== this.width || height !== this.height) {
      [this.width, this.height] = [width, height];
      Object.assign(this.pen.canvas, { width, height });
      this.image = new ImageData(width, height);
      this.pixels = new Uint32Array(this.image.data.buffer);
    }
    this.pixels.fill(0);
    this.ratio = devicePixelRatio;
  }

  /** A colour of the theme as the four bytes of a pixel. */
  inkOf(name: string): number {
    const style = colour(name);
    const ink = this.inks.get(style) ?? pixelOf(style);
    this.inks.set(style, ink);
    return ink;
  }

  add(x: number, y: number, side: number, ink: number): void {
    const { pixels, width, height, ratio } = this;
    const span = Math.max(1, Math.round(side * ratio));
    const left = Math.round(x * ratio - span / 2);
    const top = Math.round(y * ratio - span / 2);
    const right = Math.min(left + span, width);
    const bottom = Math.min(top + span, height);
    for (let row = Math.max(top, 0); row < bottom; row++) {
      for (let column = Math.max(left, 0); column < right; column++) pixels[row * width + column] = ink;
    }
  }

  drawOn({ pen, width, height }: Surface): void {
    this.pen.putImageData(this.image, 0, 0);
    pen.drawImage(this.pen.canvas, 0, 0, width, height);
  }
}

function pixelOf(style: string): number {
  const pen = penOf(element('canvas', { width: 1, height: 1 }));
  pen.fillStyle = style;
  pen.fillRect(0, 0, 1, 1);
  return new Uint32Array(pen.getImageData(0, 0, 1, 1).data.buffer)[0];
}
