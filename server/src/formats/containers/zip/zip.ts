import { posix } from 'node:path';
import type { Reader, Reading } from '../../format';
import { isIgnoredFile, isIgnoredFolder } from '../../ignored';
import { Member } from '../../member';
import { formatWithExtension } from '../../registry';
import type { Source } from '../../source';
import { readMember } from '../limits';
import { UniqueKeys } from '../unique-keys';
import { Archive, type ArchivedFile } from './archive';

const OFFICE_MANIFEST = '[Content_Types].xml';
const OFFICE_PARTS = new Map([
  ['word/document.xml', '.docx'],
  ['xl/workbook.xml', '.xlsx'],
  ['ppt/presentation.xml', '.pptx'],
]);

export const zip: Reader = {
  async *read(source) {
    const archive = new Archive(source);
    const files: ArchivedFile[] = [];
    let failure: unknown;
    try {
      try {
        for await (const file of archive.files()) files.push(file);
      } catch (error) {
        // The files that were listed before it are still read.
        failure = error;
      }
      const officeExtension = officeExtensionOf(files);
      if (officeExtension) yield* readOfficeFile(source, officeExtension);
      else yield* readFiles(source, files.filter(({ path }) => !isIgnored(path)));
    } finally {
      archive.close();
    }
    if (failure) throw failure;
    if (files.length === 0) yield { problem: 'the archive is empty' };
  },
};

async function* readFiles(source: Source, files: ArchivedFile[]): AsyncIterable<Reading> {
  const keys = new UniqueKeys();
  const byPath = new Map([
    ...files.map((file) => [file.path.toLowerCase(), file] as const), ...files.map((file) => [file.path, file] as const),
  ]);
  const [claimed, read] = [new Set<ArchivedFile>(), new Set<ArchivedFile>()];
  const claim = (path: string): Source | undefined => {
    const file = byPath.get(path) ?? byPath.get(path.toLowerCase());
    if (file) claimed.add(file);
    return file && new Member(source, file.path, file.unpack);
  };
  for (const file of [...files.filter(mayClaim), ...files.filter((other) => !mayClaim(other))]) {
    if (claimed.has(file)) continue;
    read.add(file);
    yield* readMember(new Member(source, file.path, file.unpack, { key: keys.for(file.path), claim }));
  }
  if ([...claimed].some((file) => read.has(file))) {
    yield { problem: 'some of its files count both by themselves and as rows of a load file; give the load file the extension .dat' };
  }
}

function mayClaim({ path }: ArchivedFile): boolean {
  return formatWithExtension(posix.extname(path).toLowerCase())?.claimsFiles === true;
}

function isIgnored(path: string): boolean {
  return isIgnoredFile(posix.basename(path)) || path.split('/').slice(0, -1).some(isIgnoredFolder);
}

/** An Office file is a ZIP too, and its first bytes do not always show it. */
function officeExtensionOf(files: ArchivedFile[]): string | undefined {
  const mainPart = files.some(({ path }) => path === OFFICE_MANIFEST) ? files.find(({ path }) => OFFICE_PARTS.has(path)) : undefined;
  return mainPart && OFFICE_PARTS.get(mainPart.path);
}

async function* readOfficeFile(source: Source, extension: string): AsyncIterable<Reading> {
  const format = formatWithExtension(extension);
  if (!format) throw new Error(`it is a ${extension} file, which is not supported`);
  for await (const reading of (await format.load()).read(source)) {
    if ('document' in reading) reading.document.format ??= format.name;
    yield reading;
  }
}
