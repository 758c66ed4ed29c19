import { serveJobs } from '../../corpus/build/serve-jobs';
import { type LoadJob, sendFiles } from './send-files';

serveJobs((job, observer) => sendFiles(job as LoadJob, observer));
