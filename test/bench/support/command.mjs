import { spawnSync } from 'node:child_process';
import { BQUERY } from '../../support/cli.mjs';

const REPORT_USAGE = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

/** Gives the command's JSON, if it was asked for, with its wall time, CPU time and peak memory. */
export function run(args, env) {
  const started = performance.now();
  const { stdout, stderr, status } = spawnSync(
    process.execPath, ['--import', REPORT_USAGE, BQUERY, ...args], { env, encoding: 'utf8', maxBuffer: 2 ** 30 },
  );
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`bquery ${args[0]} failed: ${stderr}${stdout.slice(-1000)}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1));
  return {
    ...(args.includes('--json') && JSON.parse(stdout)),
    seconds,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: maxRSS / 1024,
  };
}
