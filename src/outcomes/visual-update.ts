import { about, form } from '../model/input/forms';
import { text } from '../model/input/leaves';
import { defineEffect } from './effect';

const MOST_VISUALS = 100;

export function visualUpdate(visual: string): { readonly visualUpdate: string } {
  return { visualUpdate: visual };
}

export const visualUpdateEffect = defineEffect({
  name: 'visualUpdate',
  describe: (visual: string) => `show ${visual}`,
  forms: form({ visualUpdate: about(text, 'Tells the host what to draw.') }, {}, (_, given) => given.visualUpdate),
  apply({ scene }, visual) {
    const { world, job, stage } = scene;
    const { target } = stage;
    if (target?.type === 'element') target.visuals = [...target.visuals.slice(1 - MOST_VISUALS), visual];
    if (target) world.changed?.add(target);
    world.emit({ type: 'visual', time: world.now, target: target?.id ?? null, visual, job: job.id });
  },
  save: visualUpdate,
});
