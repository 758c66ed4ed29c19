/** What went wrong on the way to the cluster or in it, in a user's words. */
export class ClusterError extends Error {
  readonly status: number | undefined;
  /** The cluster's own name for the deepest cause, such as `index_not_found_exception`. */
  readonly type: string | undefined;
  /** Whether the same work may succeed shortly, as when a node has just been lost. */
  readonly isPassing: boolean;

  constructor(message: string, { status, type, isPassing = false }: Partial<Pick<ClusterError, 'status' | 'type' | 'isPassing'>> = {}) {
    super(message);
    [this.status, this.type, this.isPassing] = [status, type, isPassing];
  }
}

/** For `catch`: gives undefined for an error with this status, and throws any other. */
export function unless(status: number): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof ClusterError && error.status === status) return undefined;
    throw error;
  };
}
