import { code } from '../explanation.ts';
import { builtIn, byRule, noRule, type Check } from './finding.ts';
import type { Policy } from './policy.ts';
import { isPreapproved } from './preapproved-hosts.ts';
import { contentRule } from './tool-rules.ts';
import { matchesWildcard } from './wildcard.ts';

const plainHost = (host: string) => host.toLowerCase().replace(/\.$/, '');

/** A leading `*.` stands for any subdomain. Any other `*` stays between two dots. */
function matchesDomain(pattern: string, host: string): boolean {
  if (pattern === '*') return true;
  const anySubdomain = pattern.startsWith('*.');
  const wanted = pattern.slice(anySubdomain ? 2 : 0).split('.');
  const labels = host.split('.');
  const extra = labels.length - wanted.length;
  if (anySubdomain ? extra < 1 : extra !== 0) return false;
  return wanted.every((label, index) => matchesWildcard(label, labels[extra + index] ?? ''));
}

/** The core has no `URL`, which belongs to the browser and to Node. */
function splitAddress(url: string): { host: string; path: string } {
  const [, authority = '', path = ''] =
    /^[a-z][a-z0-9+.-]*:[/\\]*([^/\\?#]*)([^?#]*)/i.exec(url.trim()) ?? [];
  return { host: plainHost(authority.slice(authority.lastIndexOf('@') + 1).replace(/:\d*$/, '')), path };
}

export function checkWebFetch(policy: Policy, url: string): Check {
  const { host, path } = splitAddress(url);
  const rule = contentRule(
    policy,
    'WebFetch',
    (content) =>
      content.startsWith('domain:') && matchesDomain(plainHost(content.slice('domain:'.length)), host),
  );
  const caveats = /^[a-z0-9._-]+$/.test(host)
    ? []
    : [{ text: 'The address has no plain ASCII host name. Such addresses were not measured.' }];
  if (rule) {
    const claim = rule.text.includes('*') ? 'webfetch-domain-wildcards' : 'webfetch-domain-rules';
    return { finding: byRule(rule, `the host ${code(host)}`, claim), caveats };
  }
  const claim = 'webfetch-preapproved-domains';
  if (isPreapproved(host, path)) {
    return { finding: builtIn('allow', `${code(host)} is a pre-approved documentation site.`, claim) };
  }
  const unlisted = {
    text: 'Some documentation sites are pre-approved. The list here was found by trying, so it may miss some.',
    claim,
  };
  const isExample = /(^|\.)(example\.\w+|test|internal|local|localhost)$/.test(host);
  return {
    finding: noRule(`No rule matches the host ${code(host)}.`),
    caveats: isExample ? caveats : [...caveats, unlisted],
  };
}
