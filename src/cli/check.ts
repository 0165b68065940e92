import { bookSections } from '../book/schema/book';
import { FileError, type FileFinding, type LoadOptions, openScenario } from '../files';
import { formatMistake } from '../files/file-error';
import { findFiles, SCENARIO_KEYS } from './find-files';
import { EXIT, type ExitStatus, type Invocation } from './invocation';
import { reportError } from './report-error';
import { count } from './wording';

function findingsIn(path: string, loading: LoadOptions): FileFinding[] {
  try {
    return openScenario(path, loading).lint();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return error.mistakes.map((mistake) => ({ ...mistake, severity: 'error' }));
  }
}

export function check(invocation: Invocation): ExitStatus {
  const { operands, flags, terminal, loading } = invocation;
  const files = findFiles(invocation, [...Object.keys(bookSections), ...SCENARIO_KEYS]);
  if (files.length === 0) throw new Error(`nothing to check: there is no book or scenario in ${operands.join(', ')}`);

  // A book's mistakes are found again in each scenario that includes it.
  const shown = { error: new Set<string>(), warning: new Set<string>() };
  let unreadable = 0;
  for (const { path } of files) {
    try {
      for (const { severity, message, ...place } of findingsIn(path, loading)) {
        const text = formatMistake({ ...place, message: severity === 'warning' ? `warning: ${message}` : message });
        if (!shown[severity].has(text)) terminal.print(text);
        shown[severity].add(text);
      }
    } catch (error) {
      reportError(error, terminal);
      unreadable++;
    }
  }

  const [mistakes, warnings] = [shown.error.size, shown.warning.size];
  const found = `${mistakes > 0 ? count(mistakes, 'mistake') : 'No mistakes'}${warnings > 0 ? `, ${count(warnings, 'warning')}` : ''}`;
  if (unreadable < files.length) terminal.print(`${found} in ${count(files.length - unreadable, 'file')}.`);
  if (unreadable > 0) return EXIT.unusable;
  return mistakes > 0 || (flags.strict && warnings > 0) ? EXIT.failed : EXIT.fine;
}
