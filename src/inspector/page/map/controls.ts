import { button, element, onKeys, onZoomWheel } from '../dom';
import type { Camera } from './camera';

const KEY_PAN = 60;
const ZOOM_STEP = 1.6;

/** Lets the pointer and the keyboard move a canvas's camera. Returns buttons that do the same. */
export function cameraControls(canvas: HTMLElement, steer: (move: (camera: Camera) => void) => void): HTMLElement {
  const pan = (across: number, down: number): void => steer((camera) => camera.pan(across, down));
  const [closer, further] = [ZOOM_STEP, 1 / ZOOM_STEP].map(
    (factor) => (): void => steer((camera) => camera.zoom(factor)),
  );
  const fit = (): void => steer((camera) => camera.fit());

  canvas.addEventListener('pointerdown', ({ pointerId }) => canvas.setPointerCapture(pointerId));
  canvas.addEventListener('pointermove', ({ pointerId, movementX, movementY }) => {
    if (canvas.hasPointerCapture(pointerId)) pan(-movementX, -movementY);
  });
  canvas.addEventListener('dblclick', ({ offsetX, offsetY }) => steer((camera) => camera.zoom(2, offsetX, offsetY)));
  onZoomWheel(canvas, (factor, { offsetX, offsetY }) => steer((camera) => camera.zoom(factor, offsetX, offsetY)));
  onKeys(canvas, {
    ArrowLeft: () => pan(-KEY_PAN, 0),
    ArrowRight: () => pan(KEY_PAN, 0),
    ArrowUp: () => pan(0, -KEY_PAN),
    ArrowDown: () => pan(0, KEY_PAN),
    '+': closer,
    '=': closer,
    '-': further,
    0: fit,
  });
  const buttons = [button('−', 'Zoom out', further), button('+', 'Zoom in', closer), button('Fit', 'Fit the map', fit)];
  return element('div', { class: 'buttons' }, ...buttons);
}
