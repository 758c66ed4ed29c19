import type { Status } from '../service/open-corpus';
import { quantity } from '../service/wording';

const WIDTH = 30;
const CLEAR_LINE = '\r\x1b[K';

/** Shows indexing on standard error, if that is a terminal. */
export class ProgressBar {
  private shown = '';

  show({ state, progress }: Status): void {
    if (state !== 'indexing' || !progress?.total) return this.hide();
    const share = Math.min(1, progress.done / progress.total);
    const documents = progress.documents ? `, ${quantity(progress.documents, 'document')} read` : '';
    this.draw(`Indexing ${'█'.repeat(share * WIDTH).padEnd(WIDTH, '░')} ${Math.floor(share * 100)}%${documents}`);
  }

  hide(): void {
    this.draw('');
  }

  private draw(text: string): void {
    if (process.stderr.isTTY && text !== this.shown) process.stderr.write(CLEAR_LINE + text);
    this.shown = text;
  }
}
