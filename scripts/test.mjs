// Runs the checks named, or all but the cluster's. Usage: npm test [-- lint types build grammar mocha editor cluster]
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { startCluster } from './cluster/local-cluster.mjs';
import { installDependencies } from './setup/dependencies.mjs';
import { runNode } from './setup/processes.mjs';
import { root, toolScript } from './setup/project.mjs';
import { COUNTING_REPORTER, withClosingCount } from './testing/closing-count.mjs';

const tally = (...outcomes) => ({
  passed: outcomes.filter((passed) => passed).length,
  failed: outcomes.filter((passed) => !passed).length,
});

const MOCHA_FILES = 'test/{unit,property,lsp,cli,durability,manual,install,editor/view}/**/*.test.mjs';

function runMocha(env, files) {
  const args = [toolScript('mocha'), '--forbid-only', '--reporter', COUNTING_REPORTER, files];
  return runNode(args, { env: { ...process.env, ...env } });
}

async function runClusterSuite(env) {
  const cluster = await startCluster();
  try {
    return runMocha({ ...env, BQUERY_TEST_CLUSTER: cluster.url }, 'test/cluster/**/*.test.mjs');
  } finally {
    await cluster.stop();
  }
}

const checkTypes = (project) => runNode([toolScript('typescript', 'tsc'), '--project', project]);
const checkGrammar = (file) => runNode([toolScript('vscode-tmgrammar-test'), `test/grammar/${file}`]);

const STAGES = {
  lint: () => tally(runNode([toolScript('eslint'), '--max-warnings', '0', '.'])),
  types: () => tally(...['.', 'client/src/webview'].map(checkTypes)),
  build: () => tally(runNode(['scripts/build.mjs'])),
  grammar: () => tally(...readdirSync(join(root, 'test/grammar')).map(checkGrammar)),
  mocha: () => withClosingCount((env) => runMocha(env, MOCHA_FILES)),
  // Imported late, because it needs the packages.
  editor: async () => withClosingCount((await import('./testing/editor-suite.mjs')).runEditorSuite),
  cluster: () => withClosingCount(runClusterSuite),
};

async function runStage(name) {
  console.log(`\n== ${name}`);
  try {
    return await STAGES[name]();
  } catch (error) {
    console.error(error.message);
    return tally(false);
  }
}

function finish({ passed, failed }) {
  console.log(`\n${passed} passed, ${failed} failed`);
  process.exit(failed > 0 ? 1 : 0);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STAGES).filter((name) => name !== 'cluster');
const unknown = names.find((name) => !Object.hasOwn(STAGES, name));
if (unknown) {
  console.error(`There is no stage "${unknown}". The stages are: ${Object.keys(STAGES).join(', ')}.`);
  process.exit(2);
}
if (!installDependencies()) finish(tally(false));

const total = tally();
const failedStages = [];
for (const name of names) {
  const { passed, failed } = await runStage(name);
  total.passed += passed;
  total.failed += failed;
  if (failed > 0) failedStages.push(name);
}
if (failedStages.length > 0) console.log(`\nFailures in: ${failedStages.join(', ')}`);
finish(total);
