import type { VocabularyQuestions } from '../../questions/vocabulary';
import type { Answerers } from '../answerers';
import { typicalTerms } from './typical-terms';

export const VOCABULARY_ANSWERS: Answerers<VocabularyQuestions> = {
  unwrittenWords: async ({ words }, inquiry) => ({ unwritten: words.filter((word) => !inquiry.isWritten(word)) }),
  typicalTerms,
};
