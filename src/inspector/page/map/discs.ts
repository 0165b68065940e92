import { freshSurface, type Surface } from '../canvas';
import { element } from '../dom';
import { colour } from '../theme';

/** Outlined discs, drawn once in each colour and then stamped, which is far quicker than a circle for each. */
export class Discs {
  private readonly pictures = new Map<string, HTMLCanvasElement>();
  private look = { radius: 0, lineWidth: 0, strokeStyle: '', ratio: 1 };
  private side = 0;

  /** Sizes are rounded, so that the pictures outlast changes too small to see. */
  resize(radius: number, lineWidth: number): void {
    const rounded = (length: number): number => Math.round(length * 4) / 4;
    const look = {
      radius: rounded(radius),
      lineWidth: rounded(lineWidth),
      strokeStyle: colour('text'),
      ratio: devicePixelRatio,
    };
    if (JSON.stringify(look) === JSON.stringify(this.look)) return;
    this.look = look;
    this.side = this.snapped(2 * (look.radius + look.lineWidth) + 1);
    this.pictures.clear();
  }

  stamp({ pen }: Surface, fillStyle: string, x: number, y: number): void {
    const { side } = this;
    const picture = this.pictures.get(fillStyle) ?? this.draw(fillStyle);
    pen.drawImage(picture, this.snapped(x - side / 2), this.snapped(y - side / 2), side, side);
  }

  /** On whole pixels of the screen, a picture is copied and not blurred. */
  private snapped(length: number): number {
    return Math.round(length * this.look.ratio) / this.look.ratio;
  }

  private draw(fillStyle: string): HTMLCanvasElement {
    const { radius, lineWidth, strokeStyle } = this.look;
    const { pen } = freshSurface(element('canvas'), this.side, this.side);
    Object.assign(pen, { fillStyle, strokeStyle, lineWidth });
    pen.arc(this.side / 2, this.side / 2, radius, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
    this.pictures.set(fillStyle, pen.canvas);
    return pen.canvas;
  }
}
