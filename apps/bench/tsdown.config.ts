import { defineConfig } from 'tsdown';

export default defineConfig([
  {
    entry: [
      'src/compare/{main,runner}.ts',
      { load: 'src/load/main.ts', memory: 'src/memory.ts', interfaces: 'src/interfaces/main.ts' },
    ],
    // The fixtures are TypeScript source.
    deps: { alwaysBundle: [/^@pdfx\/fixtures/] },
    dts: false,
  },
  { entry: 'src/compare/report-usage.ts', format: 'cjs', dts: false },
]);
