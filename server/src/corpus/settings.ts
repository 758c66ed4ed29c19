/** `bquery.json`: which files are in the corpus, and which fields unusual columns are. */
import { join, resolve } from 'node:path';
import { parse, type ParseError, printParseErrorCode } from 'jsonc-parser';
import { SourceFile } from '../formats/source-file';
import { matcherOf } from '../text/globs';
import { isObject } from '../text/json';
import { comparablePath, pathFrom, withSlashes } from '../text/paths';
import { listed } from '../text/prose-lists';
import type { BackendOptions } from './backend';
import { clusterNamedBy, type ClusterSettings, isSameCluster } from './cluster-settings';

export const SETTINGS_FILE = 'bquery.json';

export interface Settings {
  /** `documents`, as written: absolute, or relative to the file. */
  folder: string | undefined;
  /** The absolute path of the MeSH file, which is no document. */
  mesh: string | undefined;
  isFileIncluded(path: string): boolean;
  isFolderExcluded(path: string): boolean;
  columns: Record<string, string>;
  /** Undefined for the embedded index. */
  cluster: ClusterSettings | undefined;
}

interface Written {
  documents?: string;
  mesh?: string;
  include?: string[];
  exclude?: string[];
  columns?: Settings['columns'];
  backend?: object;
}

const isText = (value: unknown): boolean => typeof value === 'string' && value !== '';
const isGlobs = (value: unknown): boolean => Array.isArray(value) && value.every(isText);

const KEYS = new Map<string, [expected: string, isValid: (value: unknown) => boolean]>([
  ['$schema', ['a text', (value) => typeof value === 'string']],
  ['documents', ['the path of a folder, such as "../opinions"', isText]],
  ['include', ['a list of patterns, such as ["opinions/**"]', isGlobs]],
  ['exclude', ['a list of patterns, such as ["drafts/**"]', isGlobs]],
  ['mesh', ['the path of a MeSH file, such as "desc2025.xml"', isText]],
  ['columns', [
    'names of fields by column, such as {"Summary": "abstract"}',
    (value) => isObject(value) && Object.values(value).every((field) => typeof field === 'string' && /^\p{L}[\p{L}\p{N}_]*$/u.test(field)),
  ]],
  ['backend', ['an object, such as {"type": "embedded"}', isObject]],
]);

const NAMES = listed([...KEYS.keys()].slice(1));

/** Throws if the file has a mistake: a guess at what it means could leave documents out. */
export function readSettings(root: string): Settings {
  const { documents, mesh: meshName, include, exclude = [], columns = {}, backend } = readChecked(root) as Written;
  const [isIncluded, isExcluded] = [include ? matcherOf(include) : () => true, exclude.length > 0 ? matcherOf(exclude) : () => false];
  const mesh = meshName && resolve(root, withSlashes(meshName));
  const meshInCorpus = mesh && comparablePath(pathFrom(resolve(root, withSlashes(documents ?? '')), mesh));
  const isFileIncluded = (path: string): boolean =>
    isIncluded(path) && !isExcluded(path) && (!mesh || comparablePath(path) !== meshInCorpus);
  return { folder: documents, mesh, isFileIncluded, isFolderExcluded: isExcluded, columns, cluster: clusterNamedBy(backend) };
}

function readChecked(root: string): object {
  let text: string;
  try {
    text = new SourceFile(join(root, SETTINGS_FILE), SETTINGS_FILE).text();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return {};
    throw error;
  }
  const errors: ParseError[] = [];
  const settings: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  if (errors.length > 0) {
    throw new Error(
      `${SETTINGS_FILE} is not valid JSON at line ${text.slice(0, errors[0].offset).split('\n').length} (${printParseErrorCode(errors[0].error)})`,
    );
  }
  if (!isObject(settings)) throw new Error(`${SETTINGS_FILE} must hold one object, in { }`);
  for (const [key, value] of Object.entries(settings)) {
    const [expected, isValid] = KEYS.get(key) ?? [];
    if (!isValid) throw new Error(`${SETTINGS_FILE} has "${key}", which is no setting; the settings are ${NAMES}`);
    if (!isValid(value)) throw new Error(`"${key}" in ${SETTINGS_FILE} must be ${expected}`);
  }
  return settings;
}

/** Throws if they have come to name other documents, or another back end, than a back end was opened for. */
export function readSettingsFor({ root, settingsDir = root, cluster }: BackendOptions): Settings {
  const settings = readSettings(settingsDir);
  if (folderNamedBy(settings, settingsDir) !== root) throw new Error(`${SETTINGS_FILE} now names another folder of documents`);
  if (!isSameCluster(settings.cluster, cluster)) throw new Error(`${SETTINGS_FILE} now names another back end`);
  return settings;
}

/** The absolute folder of documents, for the settings that were read in `root`. */
export function folderNamedBy({ folder = '' }: Settings, root: string): string {
  return resolve(root, withSlashes(folder));
}
