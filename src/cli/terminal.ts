/** All that a command touches of the process, so that it can also run inside another. */
export interface Terminal {
  /** Each takes text that is already printable, and ends the line. */
  print(text: string): void;
  printError(text: string): void;
  /** Shows a line that the next one replaces. Absent when nobody is looking. */
  showProgress?(text: string): void;
  /** Ends `--watch`. */
  readonly signal?: AbortSignal;
}

const BUFFERED_CHARACTERS = 65_536;
const ERASE_LINE = '\r\u001b[K';

export function processTerminal({ stdout, stderr }: NodeJS.Process): Terminal {
  let buffer = '';
  let progressShown = false;

  function flush(): void {
    if (progressShown) stderr.write(ERASE_LINE);
    progressShown = false;
    if (buffer !== '' && stdout.writable) stdout.write(buffer);
    buffer = '';
  }

  // A reader such as `head` may stop listening at any time.
  for (const stream of [stdout, stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE') return;
      if (stream === stdout) stderr.write(`Cannot write the output: ${error.message}\n`);
      process.exit(2);
    });
  }

  function showProgress(text: string): void {
    flush();
    stderr.write(text.slice(0, (stderr.columns || 80) - 1));
    progressShown = true;
    queueMicrotask(flush);
  }

  return {
    print(text) {
      if (buffer === '') queueMicrotask(flush);
      buffer += `${text}\n`;
      if (stdout.isTTY || buffer.length >= BUFFERED_CHARACTERS) flush();
    },
    printError(text) {
      flush();
      stderr.write(`${text}\n`);
    },
    showProgress: stderr.isTTY ? showProgress : undefined,
  };
}
