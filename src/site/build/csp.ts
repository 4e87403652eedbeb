import { createHash } from 'node:crypto';
import fs from 'node:fs';
import type { Page } from './pages.ts';

function policyFor({ inlineScripts }: Page): string {
  const hashes = new Set(
    inlineScripts.map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`),
  );
  return [
    "default-src 'self'",
    `script-src 'self' ${[...hashes].join(' ')}`,
    // Monaco and the syntax colours set styles inline.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Writes the policy into the page itself, ahead of every script, so that it holds on any static host. */
export function addContentSecurityPolicy(page: Page): void {
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policyFor(page)}">`;
  const html = fs.readFileSync(page.file, 'utf8');
  const anchor = /<meta charset="utf-8"\s*\/?>/i.exec(html) ?? /<!doctype html>/i.exec(html);
  const position = anchor ? anchor.index + anchor[0].length : 0;
  fs.writeFileSync(page.file, html.slice(0, position) + tag + html.slice(position));
}
