// The licences of all that the bundles hold, from esbuild's own list of the files that it read.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { readJson, root } from '../setup/project.mjs';

const PACKAGE_FOLDER = /^(?!\(disabled\)).*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice|thirdpartynotices)[^/]*(?<!\.[cm]?js)$/i;
/** Each lets us bundle the code in a product under MIT. Any other needs a person's decision. */
const ALLOWED = ['0BSD', 'Apache-2.0', 'BlueOak-1.0.0', 'BSD-2-Clause', 'BSD-3-Clause', 'ISC', 'MIT', 'MIT-0', 'PSF-2.0'];

const readText = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n').trimEnd();
const standardText = (licence) => readText(join(import.meta.dirname, 'licences', `${licence}.txt`));

/** Others' work inside a package, which its own licence file leaves out. */
const CARRIED = {
  unpdf: () => `It holds PDF.js, Copyright Mozilla Foundation, under this licence:\n\n${standardText('Apache-2.0')}`,
  'wink-lexicon': () => `Its word lists derive from WordNet:\n\n${standardText('WordNet')}`,
};

function folderOf(name, from) {
  const places = createRequire(join(from, 'package.json')).resolve.paths(`${name}/`);
  return places.map((place) => join(place, name)).find((folder) => existsSync(join(folder, 'package.json')));
}

function noticeOf(folder) {
  const { name, version, license, author } = readJson(join(folder, 'package.json'));
  if (!license?.match(/[\w.-]+/g).some((id) => ALLOWED.includes(id)) || / AND /.test(license)) {
    throw new Error(`${name} has the licence "${license}", which is not known to allow bundling.`);
  }
  const files = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  const texts = files.length > 0
    ? files.sort().map((file) => readText(join(folder, file)))
    : [`Copyright (c) ${author?.name ?? author ?? `the authors of ${name}`}`, standardText(license)];
  return [`${name} ${version} (${license})`, ...texts, ...(CARRIED[name] ? [CARRIED[name]()] : [])].join('\n\n');
}

/** `inputs` are paths from the project's folder. */
export function thirdPartyNotices(inputs) {
  const folders = new Set(inputs.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []).map((folder) => resolve(root, folder)));
  // A package that is published as a bundle holds its dependencies, where esbuild cannot see them.
  for (const folder of folders) {
    const names = Object.keys(readJson(join(folder, 'package.json')).dependencies ?? {}).filter((name) => !name.startsWith('@types/'));
    for (const name of names) folders.add(folderOf(name, folder));
  }
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  return `${['Boolean Query includes the following software, or parts of it.', ...notices].join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}
