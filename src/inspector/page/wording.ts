import { formatDuration } from '../../model/input/duration';
import { formatClock } from '../../testing/format-text';
import type { Doing } from '../recording';

export const STATES = ['working', 'going', 'picking', 'delivering', 'idling'] as const;

const FIGURES = new Intl.NumberFormat('en');

export function figure(value: number): string {
  return FIGURES.format(value);
}

/** The two largest units, which is as much as a glance takes in. */
export function roughly(seconds: number): string {
  const rounded = seconds < 60 ? Math.round(seconds * 100) / 100 : Math.round(seconds);
  return formatDuration(rounded).split(' ').slice(0, 2).join(' ');
}

/** Always with hundredths, so that a running clock keeps its width. */
export function steadyClock(seconds: number): string {
  const clock = formatClock(seconds);
  return clock.includes('.') ? clock : `${clock}.00`;
}

export function dotted(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function describeDoing({ state, job, holding }: Doing): string {
  return dotted(state, job !== null && `job ${job}`, holding && `holds ${holding}`);
}
