/** Names the reader's release in the browser's storage, and the event that tells a page of a new one. */
export const VERSION_KEY = 'touchstone:version';
