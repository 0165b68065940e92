import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path: string): string => fileURLToPath(new URL(`./src/${path}`, import.meta.url));

export default defineConfig({
  resolve: {
    alias: {
      'taskwright/files': source('files/index.ts'),
      'taskwright/lean': source('lean/index.ts'),
      'taskwright/testing': source('testing/index.ts'),
      taskwright: source('index.ts'),
    },
  },
  test: { include: ['test/**/*.test.ts'], globalSetup: 'test/setup.ts', testTimeout: 60_000, hookTimeout: 120_000 },
});
