import { fold } from '../../../text/characters';
import type { Inquiry } from '../inquiry';

/** Tells whether the corpus has a word written in one piece, and not only broken at the end of a line. */
export function wholeWordsIn(inquiry: Inquiry): (word: string) => boolean {
  return (word) => inquiry.isWritten(fold(word));
}
