/** What the translation view and the extension say to each other. */
import type { Translated, TranslateOptions, TranslationTarget } from '../../../server/src/protocol/translation';

export interface TranslationState extends TranslateOptions {
  /** The name of the file that is translated. */
  name: string;
  targets: TranslationTarget[];
  translated: Translated;
}

export type FromTranslationView =
  | { type: 'ready' | 'save' }
  | { type: 'choose'; options: TranslateOptions }
  /** One line by its index, or else all. */
  | { type: 'copy'; line?: number }
  | { type: 'reveal'; row: number }
  | { type: 'open'; id: string };
