import { freshSurface } from '../canvas';
import { element, legend, panel } from '../dom';
import type { View } from '../view';
import { figure } from '../wording';
import { Camera } from './camera';
import { cameraControls } from './controls';
import { drawFigures, drawMark, figureSize } from './figures';
import { describeSpot, drawLabels } from './labels';
import { MAIN, placesOf, type Scene, sceneAt, whereIs } from './scene';
import { drawRules, Terrain } from './terrain';

function inSight({ agents, things }: Scene, camera: Camera): Scene {
  return {
    agents: agents.filter(({ way }) => camera.sees(way[0].x, way[0].y)),
    things: things.filter(({ look }) => camera.sees(look.at[0], look.at[1])),
  };
}

export function mapPanel(view: View): HTMLElement {
  const { recording } = view;
  const places = [...placesOf(recording)].map(([name, bounds]) => ({ name, camera: new Camera(bounds) }));
  const terrain = recording.map.length > 0 ? new Terrain(recording) : undefined;
  const canvas = element('canvas', { tabindex: 0, role: 'img' });
  const caption = element('div', { class: 'caption' });
  const selector = element(
    'select',
    { 'aria-label': 'Place' },
    ...places.map(({ name }) => element('option', {}, name)),
  );
  let pointer: PointerEvent | undefined;
  let broughtIntoSight: string | null = null;

  function bringIntoSight({ place, at }: NonNullable<ReturnType<typeof whereIs>>): void {
    selector.selectedIndex = places.findIndex(({ name }) => name === place);
    const { camera } = places[selector.selectedIndex];
    if (!camera.sees(at.x, at.y, 0)) camera.centreOn(at.x, at.y);
  }

  view.onPaint(() => {
    const surface = freshSurface(canvas);
    for (const { camera } of places) camera.resize(surface.width, surface.height);
    const marked = view.marked === null ? undefined : whereIs(recording, view.marked, view.time);
    if (marked && view.marked !== broughtIntoSight) bringIntoSight(marked);
    broughtIntoSight = view.marked;

    const { name, camera } = places[selector.selectedIndex];
    const scene = inSight(sceneAt(recording, name, view.time), camera);
    if (name === MAIN) terrain?.draw(surface, camera, view.time);
    drawRules(surface, camera);
    const size = figureSize(surface, camera, scene);
    drawFigures(surface, camera, scene, size);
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
  const tools = [
    legend(['agent', 'site', 'element', 'node', 'stack']),
    ...(places.length > 1 ? [selector] : []),
    controls,
  ];
  return panel('map', 'Map', tools, element('div', { class: 'stage' }, canvas, caption));
}
