import { window } from 'vscode';
import { withoutLinks } from '../../../server/src/protocol/as-text';
import { messageOf } from '../wording';

/** Runs something that the user asked for, and tells them if it fails. */
export async function reportingFailure(action: () => Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    void window.showErrorMessage(withoutLinks(messageOf(error)));
  }
}
