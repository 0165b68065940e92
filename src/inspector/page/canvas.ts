export interface Surface {
  readonly pen: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  /** The style sheet's colour of that name, in the present theme. */
  colour(name: string): string;
}

export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

/** Clears a canvas and sizes it to the screen's pixels. Drawing on it is in CSS pixels. */
export function freshSurface(canvas: HTMLCanvasElement): Surface {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = penOf(canvas);
  pen.scale(devicePixelRatio, devicePixelRatio);
  const style = getComputedStyle(canvas);
  const colours = new Map<string, string>();
  function colour(name: string): string {
    const value = colours.get(name) ?? style.getPropertyValue(`--${name}`);
    colours.set(name, value);
    return value;
  }
  return { pen, width, height, colour };
}
