import { freshSurface } from '../canvas';
import { element, legend, panel } from '../dom';
import type { View } from '../view';
import { figure } from '../wording';
import { drawAgents, drawMark } from './agents';
import { Camera } from './camera';
import { cameraControls } from './controls';
import { Discs } from './discs';
import { describeSpot, drawLabels } from './labels';
import { MAIN, placesOf } from './places';
import { Stage, type Whereabouts } from './scene';
import { Specks } from './specks';
import { drawRules, Terrain } from './terrain';
import { drawThings, figureSize, SHAPES } from './things';

export function mapPanel(view: View): HTMLElement {
  const { recording } = view;
  const places = [...placesOf(recording)].map(([name, bounds]) => ({ name, camera: new Camera(bounds) }));
  const terrain = recording.map.length > 0 ? new Terrain(recording) : undefined;
  const stage = new Stage(recording);
  const specks = new Specks();
  const discs = new Discs();
  const canvas = element('canvas', { tabindex: 0, role: 'img' });
  const box = view.sizeOf(canvas);
  const caption = element('div', { class: 'caption' });
  const selector = element(
    'select',
    { 'aria-label': 'Place' },
    ...places.map(({ name }) => element('option', {}, name)),
  );
  let pointer: PointerEvent | undefined;
  let broughtIntoSight: string | null = null;

  function bringIntoSight({ place, at }: Whereabouts): void {
    selector.selectedIndex = places.findIndex(({ name }) => name === place);
    const { camera } = places[selector.selectedIndex];
    if (!camera.sees(at.x, at.y, 0)) camera.centreOn(at.x, at.y);
  }

  view.onPaint(() => {
    const surface = freshSurface(canvas, box.width, box.height);
    stage.moveTo(view.time);
    for (const { camera } of places) camera.resize(surface.width, surface.height);
    const marked = view.marked === null ? undefined : stage.whereIs(view.marked);
    if (marked && view.marked !== broughtIntoSight) bringIntoSight(marked);
    broughtIntoSight = view.marked;

    const { name, camera } = places[selector.selectedIndex];
    const scene = stage.sceneIn(name, camera);
    if (name === MAIN) terrain?.draw(surface, camera, view.time);
    drawRules(surface, camera);
    const size = figureSize(surface, camera, scene);
    drawThings(surface, camera, scene, size, specks);
    drawAgents(surface, camera, scene, size, discs);
    if (marked?.place === name) drawMark(surface, camera, marked.at);
    drawLabels(surface, camera, scene, size);

    const described = pointer ? describeSpot(camera, scene, pointer.offsetX, pointer.offsetY) : [];
    caption.replaceChildren(...described.map((line) => element('div', {}, line)));
    canvas.ariaLabel = `Map of ${name}. Agents: ${figure(scene.agents.length)}. Things: ${figure(scene.things.length)}.`;
  });

  for (const type of ['pointermove', 'pointerleave'] as const) {
    canvas.addEventListener(type, (event) => {
      pointer = type === 'pointermove' ? event : undefined;
      view.repaint();
    });
  }
  selector.addEventListener('change', () => view.repaint());
  const controls = cameraControls(canvas, (move) => {
    move(places[selector.selectedIndex].camera);
    view.repaint();
  });
  const tools = [legend(['agent', ...SHAPES]), ...(places.length > 1 ? [selector] : []), controls];
  return panel('map', 'Map', tools, element('div', { class: 'stage' }, canvas, caption));
}
