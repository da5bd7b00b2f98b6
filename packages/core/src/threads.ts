// The one way in which the packages of pdfx run work on threads. It may change in any release.
export { fromOutcome, type Outcome, toOutcome } from './threads/outcome.ts';
export { type PoolOptions, startThreadAhead, ThreadPool } from './threads/pool.ts';
export { type Salvage, sparingOtherPages } from './threads/salvage.ts';
export { type Serving, serve } from './threads/serve.ts';
export type { TaskOptions } from './threads/thread.ts';
