// Loaded into each thread of the server. Every few seconds it collects the garbage, and notes what is still held.
import { appendFileSync } from 'node:fs';
import { basename } from 'node:path';

setInterval(() => {
  globalThis.gc();
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  const sample = { thread: basename(process.argv[1], '.js'), held: (heapUsed + arrayBuffers) / 1e6, rss: rss / 1e6, at: Date.now() };
  appendFileSync(process.env.BQUERY_MEMORY_LOG, `${JSON.stringify(sample)}\n`);
}, Number(process.env.BQUERY_MEMORY_MS)).unref();
