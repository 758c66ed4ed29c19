import type { FromView, ToView } from '../messages/results';
import { openChannel } from './common/channel';

export const { send, listen } = openChannel<FromView, ToView>();
