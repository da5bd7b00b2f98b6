import { defineConfig } from 'tsdown';

export default defineConfig({ entry: ['src/compare/{main,runner,report-usage}.ts'], dts: false });
