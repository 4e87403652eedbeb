import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['tests/install/*.test.ts'], testTimeout: 900_000 } });
