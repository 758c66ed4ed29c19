// code-server is VS Code for a browser. It stands in where there is no desktop editor.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installFromCondaForge } from '../setup/conda.mjs';
import { run } from '../setup/processes.mjs';
import { toolsDir } from '../setup/project.mjs';

const VERSION = '4.114.0';
const home = join(toolsDir, `code-server-${VERSION}`);
/** Written last, so that an interrupted installation is done again. */
const installedMark = join(home, '.installed');

const installWithConda = () => installFromCondaForge(home, `code-server=${VERSION}`);

async function installFromRelease() {
  const system = { linux: 'linux', darwin: 'macos' }[process.platform];
  const processor = { x64: 'amd64', arm64: 'arm64' }[process.arch];
  if (!system || !processor) return false;
  const archive = `code-server-${VERSION}-${system}-${processor}.tar.gz`;
  try {
    const response = await fetch(`https://github.com/coder/code-server/releases/download/v${VERSION}/${archive}`);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    await mkdir(home, { recursive: true });
    await writeFile(join(home, archive), response.body);
  } catch (error) {
    console.error(`${archive} could not be downloaded: ${error.message}`);
    return false;
  }
  const unpacked = run('tar', ['-xzf', archive, '--strip-components=1'], { cwd: home });
  await rm(join(home, archive));
  return unpacked;
}

/** Returns whether code-server is now in place. */
export async function installCodeServer() {
  if (existsSync(installedMark)) return true;
  if (process.platform === 'win32') return false;
  console.log(`Installing code-server ${VERSION} in ${toolsDir}…`);
  for (const install of [installWithConda, installFromRelease]) {
    await rm(home, { recursive: true, force: true });
    if (await install()) {
      await writeFile(installedMark, '');
      return true;
    }
  }
  return false;
}

/** Its own Node runs it. The `code-server` wrapper would take whichever is first on PATH. */
function commandLine(profile, args) {
  const fromConda = existsSync(join(home, 'conda-meta'));
  const node = join(home, fromConda ? 'bin' : 'lib', 'node');
  const entry = join(home, fromConda ? 'share/code-server' : '.', 'out/node/entry.js');
  const places = ['--config', configFile(profile), '--user-data-dir', profile, '--extensions-dir', join(profile, 'extensions')];
  return [node, [entry, ...places, ...args]];
}

function environment() {
  // Inherited from another editor's terminal, these would send the command there or replace the password.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(VSCODE_|CODE_SERVER_|(HASHED_)?PASSWORD$)/.test(name));
  return { ...Object.fromEntries(inherited), EXTENSIONS_GALLERY: '{}' };
}

/** code-server writes this file, with a random password, when it first runs. */
export function configFile(profile) {
  return join(profile, 'config.yaml');
}

export function installExtension(profile, vsix) {
  return run(...commandLine(profile, ['--install-extension', vsix, '--force']), { env: environment() });
}

/** Starts it on a free loopback port, and resolves to `{ server, port }` once it listens. */
export function startCodeServer(profile, args) {
  const quiet = ['--bind-addr', '127.0.0.1:0', '--disable-telemetry', '--disable-update-check', '--disable-proxy'];
  const server = spawn(...commandLine(profile, [...quiet, ...args]), { env: environment(), stdio: ['ignore', 'pipe', 'pipe'] });
  process.once('exit', () => server.kill());
  return new Promise((resolve, reject) => {
    let log = '';
    const readLog = (chunk) => {
      log = (log + chunk).slice(-10_000);
      const port = /listening on http:\/\/127\.0\.0\.1:(\d+)\//.exec(log)?.[1];
      if (port) resolve({ server, port });
    };
    server.stdout.on('data', readLog);
    server.stderr.on('data', readLog);
    server.once('error', reject);
    server.once('exit', () => reject(new Error(`code-server stopped:\n${log}`)));
  });
}

/** The address of a window on `folder`. Each entry of `paths` names a file or folder for the workbench. */
export function windowUrl(port, folder, paths) {
  const remote = (path) => `vscode-remote://127.0.0.1:${port}${path.split('/').map(encodeURIComponent).join('/')}`;
  const payload = [...Object.entries(paths).map(([key, path]) => [key, remote(path)]), ['skipWelcome', 'true']];
  return `http://127.0.0.1:${port}/?folder=${encodeURIComponent(folder)}&payload=${encodeURIComponent(JSON.stringify(payload))}`;
}
