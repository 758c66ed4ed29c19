// Building, counting, typing and saving, on 144 MB of text files. It writes one file into the corpus, and deletes it.
import { timeWholeJob } from './support/whole-job.mjs';

export default (bench) => timeWholeJob(bench, bench.files());
