import { window } from 'vscode';
import { messageOf } from '../wording';
import { withoutLinks } from './saving';

/** Runs something that the user asked for, and tells them if it fails. */
export async function reportingFailure(action: () => Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    void window.showErrorMessage(withoutLinks(messageOf(error)));
  }
}
