import type { Wait } from '../../model/book';
import type { Duration } from '../../model/definitions';
import { formatDuration } from '../../model/input/duration';
import { about, defined, form } from '../../model/input/forms';
import { choice, duration } from '../../model/input/leaves';
import { defineActivity } from '../activity';

/** Unattended time. */
export function wait(duration: Duration, options?: { readonly hold?: 'facility' }): { readonly wait: Duration } {
  return defined({ wait: duration, ...options });
}

export const waitActivity = defineActivity({
  name: 'wait',
  plan: ({ stage }, params: Wait) => stage.endWithWait(params),
  forms: form(
    { wait: about(duration, 'Lets this much time pass, holding no agent or tool.') },
    { hold: about(choice('facility'), 'Keeps the slot at the facility during the wait.') },
    (_, given) => ({ seconds: given.wait, holdsFacility: given.hold === 'facility' }),
  ),
  label: ({ seconds }) => `wait ${formatDuration(seconds)}`,
  save: ({ seconds, holdsFacility }) => wait(seconds, { hold: holdsFacility ? 'facility' : undefined }),
});
