import Phaser from 'phaser';
import { SHARPNESS } from './art/atlas';
import { Colony } from './colony';
import { createSidebar } from './ui/sidebar';
import { createToolbar } from './ui/toolbar';
import { VALLEY, ValleyScene } from './view/valley-scene';

const colony = new Colony();

new Phaser.Game({
  type: Phaser.AUTO,
  parent: 'valley',
  width: VALLEY.width * SHARPNESS,
  height: VALLEY.height * SHARPNESS,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_HORIZONTALLY },
  audio: { noAudio: true },
  banner: false,
  scene: new ValleyScene(colony),
});

for (const show of [createToolbar(colony), createSidebar(colony)]) {
  show();
  setInterval(show, 150);
}

// For the browser's console: try `colony.sim.report()`.
Object.assign(window, { colony });
