import { addCommand } from '../add-command';
import type { Host } from '../host';
import { exportHistory, importHistory } from './history';
import { TranslationPreview } from './preview';

export function registerTranslation(host: Host): { translation: TranslationPreview } {
  const translation = new TranslationPreview(host);
  host.context.subscriptions.push(translation);
  addCommand(host, 'bquery.translate', (to?: unknown) => translation.show(typeof to === 'string' ? to : undefined));
  addCommand(host, 'bquery.importHistory', (file?: unknown) => importHistory(host, file));
  addCommand(host, 'bquery.exportHistory', () => exportHistory(host));
  return { translation };
}
