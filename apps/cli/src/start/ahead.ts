// A file of the bundle on its own, so that the thread starts before the command has loaded.
import { startThreadAhead } from '@pdfx/core/threads';
import type { Homes } from './homes.ts';

declare const homes: Homes;

startThreadAhead(homes.thread());
