import type { Changes, JobDefinition, Snapshot } from 'taskwright';

export type Request =
  | { readonly type: 'tick'; readonly seconds: number }
  | { readonly type: 'post'; readonly job: JobDefinition }
  | { readonly type: 'cancel'; readonly id: string };

/** The worker sends one snapshot when it starts, then one of these for each request, in order. */
export type Reply = Changes | { readonly error: string };

export type Message = Snapshot | Reply;
