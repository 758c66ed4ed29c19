import type { FromSampleView, SampleView } from '../../messages/sample';
import { openChannel } from '../common/channel';

export const { send, listen } = openChannel<FromSampleView, SampleView>();
