export interface Surface {
  readonly pen: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
}

export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

/** Clears a canvas and gives it as many pixels as the screen has for that size. Drawing on it is in CSS pixels. */
export function freshSurface(
  canvas: HTMLCanvasElement,
  width = canvas.clientWidth,
  height = canvas.clientHeight,
): Surface {
  const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
  const pen = penOf(canvas);
  // Setting the size clears it too, but throws its memory away.
  if (canvas.width === across && canvas.height === down) pen.reset();
  else Object.assign(canvas, { width: across, height: down });
  pen.scale(devicePixelRatio, devicePixelRatio);
  return { pen, width, height };
}
