import { threadId } from 'node:worker_threads';
import { serve } from '@pdfx/core/threads';

const TASKS = {
  name: () => threadId,
  retire: (thread) => thread.retire() ?? threadId,
  exit: () => process.exit(0),
  throw: () => JSON.parse('a secret'),
  spin() {
    for (;;);
  },
  overrun(thread) {
    thread.watch(0.01);
    TASKS.spin();
  },
  devourPage(thread) {
    const reason = thread.recall(7);
    if (reason) return reason;
    thread.watch(Infinity, 7);
    for (const kept = []; ; ) kept.push(Array(100_000).fill(0.5));
  },
};

serve((task, thread) => TASKS[task](thread), 'OCR_FAILED', 'It failed');
