import type Phaser from 'phaser';
import { type Drawing, Pen, TILE } from './pen';

/** Pixels to a unit of art. */
export const SHARPNESS = 4 / 3;

/** The area of a picture, in units about its origin. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const SMALL: Bounds = { left: -18, top: -33, width: 36, height: 57 };
export const LARGE: Bounds = { left: -33, top: -63, width: 66, height: 2 * TILE };

/** An image of a drawing, which is painted the first time that its key is used. */
export function picture(scene: Phaser.Scene, key: string, draw: Drawing, bounds = SMALL): Phaser.GameObjects.Image {
  const { left, top, width, height } = bounds;
  const texture = scene.textures.exists(key)
    ? null
    : scene.textures.createCanvas(key, width * SHARPNESS, height * SHARPNESS);
  if (texture) {
    texture.context.scale(SHARPNESS, SHARPNESS);
    new Pen(texture.context).at(-left, -top, draw);
    texture.refresh();
  }
  return scene.add
    .image(0, 0, key)
    .setOrigin(-left / width, -top / height)
    .setScale(1 / SHARPNESS);
}
