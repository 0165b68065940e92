import type { Mistake, Path } from '../../model/input-error';

/** Something that is well formed but cannot work. */
export interface Finding extends Mistake {
  /** `error` if nothing that the host adds to a world could make it work. */
  readonly severity: 'error' | 'warning';
}

export function error(path: Path, message: string): Finding {
  return { path, message, severity: 'error' };
}

export function warning(path: Path, message: string): Finding {
  return { path, message, severity: 'warning' };
}
