import { readdirSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import { defineConfig, type Options } from 'tsup';
import { scenarioJsonSchema } from './src/book/json-schema';
import { SCRIPT, STYLE } from './src/inspector/assets';

const libraries = {
  index: 'src/index.ts',
  lean: 'src/lean/index.ts',
  files: 'src/files/index.ts',
  testing: 'src/testing/index.ts',
};

// A game's bundler can drop a whole chunk, but not what a chunk builds as it loads. As entries, these get chunks apart
// from the simulation's, so that a game which uses only one of them bundles little else.
const parts = {
  'parts/board': 'src/tasks/board.ts',
  'parts/book': 'src/book/public.ts',
  'parts/domain': 'src/tasks/domain.ts',
  'parts/lean': 'src/lean/create.ts',
  'parts/patches': 'src/features/snapshots/patches.ts',
  'parts/planning': 'src/simulation/standalone.ts',
  'parts/tables': 'src/features/snapshots/tables.ts',
  ...Object.fromEntries(
    readdirSync('src/features', { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => [`parts/features/${name}`, `src/features/${name}/index.ts`]),
  ),
};

// Splitting gives the entries of one format a single copy of each class.
const shared: Options = { target: 'es2022', splitting: true, removeNodeProtocol: false };

// The replay page is bundled now, because the installed package has no bundler.
const pageAssets: Plugin = {
  name: 'page-assets',
  setup: (build) =>
    build.onLoad({ filter: /inspector[\\/]assets\.ts$/ }, () => ({
      contents: `export const SCRIPT = ${JSON.stringify(SCRIPT)}, STYLE = ${JSON.stringify(STYLE)};`,
    })),
};

// The builds below run side by side, so none of them can be the one to clean.
rmSync('dist', { recursive: true, force: true });

export default defineConfig([
  {
    ...shared,
    entry: { ...libraries, ...parts, cli: 'src/cli/bin.ts' },
    format: 'esm',
    esbuildPlugins: [pageAssets],
    onSuccess: () => writeFile('dist/schema.json', `${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`),
  },
  // Without `treeshake`, tsup splits CommonJS with a tool that turns every `?.` into slow calls.
  { ...shared, entry: libraries, format: 'cjs', treeshake: true },
  { entry: libraries, format: ['esm', 'cjs'], dts: { only: true } },
  {
    entry: { taskwright: libraries.index },
    format: 'iife',
    globalName: 'Taskwright',
    platform: 'browser',
    target: 'es2022',
    minify: true,
    // Immer reads this, and a page has no `process`.
    define: { 'process.env.NODE_ENV': '"production"' },
  },
]);
