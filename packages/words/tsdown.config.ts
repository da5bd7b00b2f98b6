import { defineConfig } from 'tsdown';

export default defineConfig({ banner: { js: '/*! Includes dictionaries made from open word lists. See NOTICE. */' } });
