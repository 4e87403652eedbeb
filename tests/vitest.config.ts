import { defineConfig } from 'vitest/config';
import { FUZZ } from './runs.ts';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: ['tests/install/**'],
    testTimeout: 120_000 * (FUZZ ?? 1),
    isolate: false,
    // The default leaves one core idle, which is half of a small CI machine.
    maxWorkers: '100%',
  },
});
