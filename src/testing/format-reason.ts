import type { Reason } from '../model/reason';
import { type Branch, drawTree } from './format-text';

function figures({ code, name, needed, available, heldBy }: Reason): string {
  const parts = [name === '' ? code : `${code}: ${name}`];
  if (needed !== undefined) parts.push(`needed ${needed}`);
  if (available !== undefined) parts.push(`available ${available}`);
  if (heldBy?.length) parts.push(`the rest held by ${heldBy.join(', ')}`);
  return parts.join(', ');
}

function branch(reason: Reason, lead: string): Branch {
  return {
    text: `${lead}${reason.message} (${figures(reason)})`,
    children: [
      ...(reason.causes ?? []).map((cause) => branch(cause, 'because: ')),
      ...(reason.others ?? []).map((other) => branch(other, 'also: ')),
    ],
  };
}

/** A reason as a tree, with its causes down to the root and the job's other shortages. */
export function formatReason(reason: Reason): string {
  return drawTree(branch(reason, ''));
}
