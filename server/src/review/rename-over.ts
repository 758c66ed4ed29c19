import fs from 'node:fs/promises';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const IN_USE = ['EPERM', 'EACCES', 'EBUSY'];
/** Long enough for a virus scanner or another window to finish reading, and well within a lock's life. */
const PAUSES_MS = [10, 20, 50, 100, 200, 400, 800];

/** Puts a finished file in another's place. Windows refuses that while any program has either of them open. */
export async function renameOver(finished: string, path: string): Promise<void> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await fs.rename(finished, path);
    } catch (error) {
      if (process.platform !== 'win32' || !IN_USE.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      if (attempt === PAUSES_MS.length) {
        throw new Error(`${basename(path)} is open in another program or is read-only, so nothing was saved.`, { cause: error });
      }
      await sleep(PAUSES_MS[attempt]);
    }
  }
}
