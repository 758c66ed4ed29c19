import type { FromExplainView, ToExplainView } from '../../messages/explain';
import { openChannel } from '../common/channel';

export const { send, listen } = openChannel<FromExplainView, ToExplainView>();
