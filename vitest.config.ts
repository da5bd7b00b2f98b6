import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts'],
    // Tests start OCR engines, servers and a browser, on machines with few cores.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Built packages load as users load them, without Vite's transform.
    server: { deps: { external: [/\/dist\//] } },
  },
});
