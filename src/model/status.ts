export type JobStatus = 'pending' | 'blocked' | 'claimed' | 'in-progress' | 'complete' | 'cancelled' | 'failed';

export type AgentState = 'idling' | 'going' | 'picking' | 'delivering' | 'working';

export type RefusalCode =
  | 'unknown-job'
  | 'unknown-agent'
  | 'unknown-id'
  | 'duplicate-id'
  | 'illegal-transition'
  | 'not-allowed'
  | 'stale-action';

export interface Refusal {
  readonly code: RefusalCode;
  readonly message: string;
}

/** What a call gives when the state of play, not a mistake in its arguments, may refuse it. */
export type Result<Value = unknown> = ({ readonly ok: true } & Value) | { readonly ok: false; readonly error: Refusal };

export const DONE: Result = Object.freeze({ ok: true });

export function refuse(code: RefusalCode, message: string): Result<never> {
  return { ok: false, error: { code, message } };
}
