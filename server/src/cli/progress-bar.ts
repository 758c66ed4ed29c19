import type { Status } from '../service/open-corpus';
import { quantity } from '../service/wording';

const WIDTH = 30;
const CLEAR_LINE = '\r\x1b[K';

function barOf({ done, total }: { done: number; total: number }): string {
  const share = Math.min(1, done / total);
  return `${'█'.repeat(share * WIDTH).padEnd(WIDTH, '░')} ${Math.floor(share * 100)}%`;
}

/** Shows indexing and other long work on standard error, if that is a terminal. */
export class ProgressBar {
  private shown = '';

  show({ state, progress, activity }: Status): void {
    if (activity?.total) return this.draw(`${activity.doing} ${barOf(activity)}`);
    if (state !== 'indexing' || !progress?.total) return this.hide();
    this.draw(`Indexing ${barOf(progress)}${progress.documents ? `, ${quantity(progress.documents, 'document')} read` : ''}`);
  }

  hide(): void {
    this.draw('');
  }

  private draw(text: string): void {
    if (process.stderr.isTTY && text !== this.shown) process.stderr.write(CLEAR_LINE + text);
    this.shown = text;
  }
}
