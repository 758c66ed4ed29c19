import { buildBatch } from './build/build-batch';
import { serveJobs } from './build/serve-jobs';

serveJobs(buildBatch);
