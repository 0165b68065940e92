import { bookSections } from '../book/schema/book';
import { FileError, type FileFinding } from '../files';
import { formatMistake } from '../files/file-error';
import { type FoundFile, findFiles, SCENARIO_KEYS } from './find-files';
import { EXIT, type ExitStatus, type Invocation } from './invocation';
import { reportError } from './report-error';
import { count } from './wording';

function findingsIn(file: FoundFile): FileFinding[] {
  try {
    return file.open().lint();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return error.mistakes.map((mistake) => ({ ...mistake, severity: 'error' }));
  }
}

function formatFinding({ severity, message, ...place }: FileFinding): string {
  return formatMistake({ ...place, message: severity === 'warning' ? `warning: ${message}` : message });
}

function formatTally(mistakes: number, warnings: number, files: number): string {
  const found = [mistakes > 0 ? count(mistakes, 'mistake') : 'No mistakes'];
  if (warnings > 0) found.push(count(warnings, 'warning'));
  return `${found.join(', ')} in ${count(files, 'file')}.`;
}

export function check(invocation: Invocation): ExitStatus {
  const { operands, flags, terminal } = invocation;
  // A book's mistakes are found again in each scenario that includes it.
  const shown = { error: new Set<string>(), warning: new Set<string>() };
  let [checked, unreadable] = [0, 0];
  for (const file of findFiles(invocation, [...Object.keys(bookSections), ...SCENARIO_KEYS])) {
    try {
      for (const finding of findingsIn(file)) {
        const text = formatFinding(finding);
        if (!shown[finding.severity].has(text)) terminal.print(text);
        shown[finding.severity].add(text);
      }
      checked++;
    } catch (error) {
      reportError(error, terminal);
      unreadable++;
    }
  }
  if (checked + unreadable === 0) {
    throw new Error(`nothing to check: there is no book or scenario in ${operands.join(', ')}`);
  }

  const [mistakes, warnings] = [shown.error.size, shown.warning.size];
  if (checked > 0) terminal.print(formatTally(mistakes, warnings, checked));
  if (unreadable > 0) return EXIT.unusable;
  return mistakes > 0 || (flags.strict && warnings > 0) ? EXIT.failed : EXIT.fine;
}
