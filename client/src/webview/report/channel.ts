import type { FromReportView, ReportState } from '../../messages/report';
import { openChannel } from '../common/channel';

export const { send, listen } = openChannel<FromReportView, ReportState>();
