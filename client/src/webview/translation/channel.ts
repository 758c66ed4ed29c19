import type { FromTranslationView, TranslationState } from '../../messages/translation';
import { openChannel } from '../common/channel';

export const { send, listen } = openChannel<FromTranslationView, TranslationState>();
