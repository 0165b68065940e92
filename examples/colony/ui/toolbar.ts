import type { Colony, Tool } from '../colony';
import { byId } from './dom';

interface Control {
  press(): void;
  isOn?(): boolean;
}

/** Wires up the buttons, and returns a function that shows which of them are on. */
export function createToolbar(colony: Colony): () => void {
  const tool = (name: Tool): Control => ({
    press: () => Object.assign(colony, { tool: name }),
    isOn: () => colony.tool === name,
  });
  const speed = (rate: number): Control => ({
    press: () => Object.assign(colony, { speed: rate, paused: false }),
    isOn: () => !colony.paused && colony.speed === rate,
  });
  const controls = Object.entries<Control>({
    inspect: tool('inspect'),
    wall: tool('wall'),
    remove: tool('remove'),
    pause: { press: () => Object.assign(colony, { paused: !colony.paused }), isOn: () => colony.paused },
    normal: speed(1),
    fast: speed(4),
    fastest: speed(16),
    emergency: { press: () => colony.toggleEmergency(), isOn: () => colony.emergency },
    save: { press: () => announce(() => colony.save()) },
    load: { press: () => announce(() => colony.load()) },
  });
  const show = (): void => {
    for (const [id, { isOn }] of controls) if (isOn) byId(id).ariaPressed = String(isOn());
  };
  for (const [id, { press }] of controls) {
    byId(id).addEventListener('click', () => {
      press();
      show();
    });
  }
  return show;
}

/** Storage may be full and a save may be damaged: the player is told, and the game goes on. */
function announce(attempt: () => string): void {
  const toast = byId('toast');
  try {
    toast.textContent = attempt();
  } catch (error) {
    toast.textContent = `That did not work: ${error instanceof Error ? error.message : error}`;
  }
  toast.animate({ opacity: [1, 1, 0], offset: [0, 0.9, 1] }, 4000);
}
