// Builds the extension and packs it. Usage: node scripts/package.mjs [FILE.vsix]
import { packExtension } from './packaging/extension.mjs';
import { runNode } from './setup/processes.mjs';

process.exit(runNode(['scripts/prepare.mjs']) && packExtension(process.argv[2]) ? 0 : 1);
