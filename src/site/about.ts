export const SITE_TITLE = 'Touchstone';
export const SITE_DESCRIPTION =
  'An independent, tested reference for how Claude Code behaves, with playgrounds that run in the browser.';
