import type { Tables } from '@pdfx/core';
import { findTables } from './find.ts';
import { joinTables } from './join/join.ts';

/** The tables stage of a pipeline. */
export const createTables = (): Tables => ({ find: findTables, join: joinTables });
