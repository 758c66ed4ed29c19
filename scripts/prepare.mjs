// Makes dist/ from a bare clone. npm runs it before it packs the project, or installs it from git.
import { installDependencies } from './setup/dependencies.mjs';
import { runNode } from './setup/processes.mjs';

process.exit(installDependencies() && runNode(['scripts/build.mjs']) ? 0 : 1);
