// What each thread of the pool runs.
import { workerData } from 'node:worker_threads';
import { perform, type Stock, type Task } from './tasks.ts';

/** The pool puts data of its own first. */
const [, stock] = workerData as [unknown, Stock];

export default (task: Task): ReturnType<typeof perform> => perform(stock, task);
