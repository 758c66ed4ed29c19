// Makes dist/ from a bare clone. npm runs it before it packs the project, or installs it from git.
import { installDependencies } from './setup/dependencies.mjs';
import { undoLinkToTemporaryClone } from './setup/global-link.mjs';
import { runNode } from './setup/processes.mjs';

if (!installDependencies() || !runNode(['scripts/build.mjs'])) process.exit(1);
undoLinkToTemporaryClone();
