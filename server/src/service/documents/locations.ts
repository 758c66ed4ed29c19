/** From a hit to something that an editor can show: its file, or else its extracted text. */
import type { Section } from '../../protocol/corpus';
import type { Place } from '../../protocol/messages';
import type { Document } from '../../text/document';
import { ExtractedText } from './extracted-text';
import type { OpenCorpus } from '../open-corpus';
import type { TextRange } from '../strategy';

export interface Extracted extends Pick<Document, 'id' | 'title' | 'format' | 'line'> {
  file: string;
  text: string;
  sections: Section[];
}

/** `range` is in the extracted text if there is one, and otherwise in the file. */
export interface Located {
  file: string;
  range: TextRange;
  extracted?: Extracted;
}

export async function locate(corpus: OpenCorpus, documentId: string, place?: Place): Promise<Located> {
  if (corpus.failure) throw new Error(corpus.failure);
  const location = await (await corpus.backend).locate(documentId, place);
  if ('range' in location) return location;
  const { file, document } = location;
  const { id, title, format, line } = document;
  const view = new ExtractedText(document);
  return { file, range: view.rangeOf(place), extracted: { id, title, format, line, file, text: view.text, sections: view.sections } };
}

export async function extract(corpus: OpenCorpus, documentId: string): Promise<Extracted> {
  const { extracted } = await locate(corpus, documentId).catch(async (error: unknown) => {
    // After a restart, the editor asks for its open documents before the index has them.
    if (corpus.status.state !== 'indexing') throw error;
    await corpus.update();
    return locate(corpus, documentId);
  });
  if (!extracted) throw new Error(`${documentId} is now a text file. Open the file itself.`);
  return extracted;
}
