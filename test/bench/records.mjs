// The same as "files", on 100,000 records in one file.
import { timeWholeJob } from './support/whole-job.mjs';

export default (bench) => timeWholeJob(bench, bench.records());
