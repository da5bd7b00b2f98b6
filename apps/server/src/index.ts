export { createServer } from './app.ts';
export { type Config, type JobsConfig, readConfig } from './config.ts';
export { main } from './main.ts';
