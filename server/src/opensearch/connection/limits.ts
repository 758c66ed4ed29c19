/** The cluster's own default limit. It may close the connection on a larger request without saying why. */
export const MOST_REQUEST_BYTES = 100 * 2 ** 20 - 1000;
