import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { RecordedSurroundings } from '../../corpus/build/surroundings';
import { stampOf } from '../../corpus/files/stamp';
import { folderNamedBy, readSettings } from '../../corpus/settings';
import { readDocuments } from '../../formats/read';
import { SourceFile } from '../../formats/source-file';
import type { SkippedFile } from '../../protocol/corpus';
import { analyzeValue } from '../../text/analyze';
import type { Extent } from '../../text/document';
import { pathFrom } from '../../text/paths';
import { isWithin } from '../corpora/paths';

export interface AnalyzedField {
  name: string;
  text: string;
  sentences: Extent[];
  paragraphs: Extent[];
}

export interface Analysis {
  documents: { id: string; title: string; fields: AnalyzedField[] }[];
  skipped: SkippedFile[];
}

/** A file's documents as the index would see them. Throws if the file is missing or `bquery.json` has a mistake. */
export async function analyze(file: string, root: string): Promise<Analysis> {
  const settings = readSettings(root);
  const documents = folderNamedBy(settings, root);
  const folder = isWithin(documents, file) ? documents : dirname(file);
  const path = pathFrom(folder, file);
  const record = { path, stamp: stampOf(statSync(file)) };
  const surroundings = new RecordedSurroundings(
    { root: folder, settingsDir: root, columns: settings.columns, files: [record] }, record, () => undefined,
  );
  const analysis: Analysis = { documents: [], skipped: [] };
  for await (const reading of readDocuments(new SourceFile(file, path, surroundings))) {
    if ('problem' in reading) {
      analysis.skipped.push({ path: reading.path ?? path, reason: reading.problem });
    } else {
      const { id, title, values } = reading.document;
      analysis.documents.push({
        id, title, fields: values.map((value) => ({ name: value.field, text: value.text, ...analyzeValue(value) })),
      });
    }
  }
  return analysis;
}
