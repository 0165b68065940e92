import { button, element, onKeys, setAttributes, setText } from './dom';
import { Moments } from './moments';
import type { View } from './view';
import { figure, steadyClock } from './wording';

const SPEEDS = [1, 10, 60, 600, 3600, 36_000];

/** The play button, the scrubber and the clock. */
export function transport(view: View): HTMLElement {
  const { end } = view.recording;
  const moments = new Moments(view.recording);
  const scrubber = element('input', { type: 'range', min: 0, max: end, step: 'any', 'aria-label': 'Game time' });
  const clock = element('span', { id: 'clock' });
  const speeds = SPEEDS.map((value) => element('option', { value }, `${figure(value)}×`));
  const speed = element('select', { 'aria-label': 'Speed' }, element('option', { value: '' }, 'Auto speed'), ...speeds);
  const play = element('button', { type: 'button', id: 'play' });
  let frame: number | undefined;

  function playFrom(last: number): void {
    frame = requestAnimationFrame((now) => {
      const seconds = Math.max(0, now - last) / 1000;
      view.seek(speed.value ? view.time + seconds * Number(speed.value) : moments.paced(view.time, seconds));
      if (view.time < end) playFrom(now);
      else pause();
    });
  }

  function pause(): void {
    if (frame !== undefined) cancelAnimationFrame(frame);
    frame = undefined;
  }

  function toggle(): void {
    if (frame === undefined) {
      if (view.time >= end) view.seek(0);
      playFrom(performance.now());
    } else pause();
    view.repaint();
  }

  function stepTo(time: number): void {
    pause();
    view.seek(time);
  }

  const back = (): void => stepTo(moments.before(view.time));
  const forward = (): void => stepTo(moments.after(view.time));
  play.addEventListener('click', toggle);
  // A slider rounds its value, which could leave the last moment out of reach.
  scrubber.addEventListener('input', () =>
    view.seek(scrubber.valueAsNumber > end - 1e-6 ? end : scrubber.valueAsNumber),
  );
  onKeys(scrubber, { ' ': toggle, ArrowLeft: back, ArrowRight: forward });
  document.addEventListener('keydown', ({ key, target, ctrlKey, metaKey }) => {
    if (ctrlKey || metaKey || (target as Element).matches('input[type=search], select')) return;
    if (key === 'k') toggle();
    else if (key === ',') back();
    else if (key === '.') forward();
  });

  view.onPaint(() => {
    scrubber.valueAsNumber = view.time;
    setAttributes(scrubber, { 'aria-valuetext': steadyClock(view.time) });
    setText(clock, steadyClock(view.time));
    setText(play, frame === undefined ? 'Play' : 'Pause');
  });

  const steps = [button('‹', 'Previous change', back), button('›', 'Next change', forward)];
  const readout = element('span', { class: 'readout' }, clock, ` / ${steadyClock(end)}`);
  return element(
    'div',
    { id: 'transport', role: 'group', 'aria-label': 'Replay' },
    play,
    ...steps,
    scrubber,
    readout,
    speed,
  );
}
