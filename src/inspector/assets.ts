import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

// This runs only from source. The package's build swaps the module for its two results, so users need no esbuild.

function bundle(entry: string): string {
  const entryPoints = [fileURLToPath(new URL(entry, import.meta.url))];
  return buildSync({ entryPoints, bundle: true, minify: true, target: 'es2022', write: false }).outputFiles[0].text;
}

export const SCRIPT: string = bundle('./page/main.ts');
export const STYLE: string = bundle('./page/styles/index.css');
