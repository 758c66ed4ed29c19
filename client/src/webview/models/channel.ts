import type { FromComparison, ToComparison } from '../../messages/comparison';
import { openChannel } from '../common/channel';

export const { send, listen } = openChannel<FromComparison, ToComparison>();
