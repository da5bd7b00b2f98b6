import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    // The packaging tests install from a registry, which takes minutes and a network.
    include: [mode === 'packaging' ? 'apps/acceptance/packaging/*.test.ts' : '{packages,apps}/*/test/**/*.test.ts'],
    // Tests start OCR engines, servers and a browser, on machines with few cores.
    testTimeout: mode === 'packaging' ? 900_000 : 120_000,
    hookTimeout: mode === 'packaging' ? 900_000 : 120_000,
    // Built packages load as users load them, without Vite's transform.
    server: { deps: { external: [/\/dist\//] } },
  },
}));
