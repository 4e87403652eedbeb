import { code, matchesWildcard } from '../base/index.ts';
import { asciiHost, plainHost, splitAddress } from './address.ts';
import { builtIn, byRule, noRule, type Checked } from './finding.ts';
import type { Policy } from './policy.ts';
import { isPreapproved } from './preapproved-hosts.ts';
import { contentRule } from './tool-rules.ts';

/** A leading `*.` stands for any subdomain. Any other `*` stays between two dots. */
function matchesDomain(pattern: string, host: string): boolean {
  if (pattern === '*') return true;
  if (!pattern.includes('*')) return pattern === host;
  const anySubdomain = pattern.startsWith('*.');
  const wanted = pattern.slice(anySubdomain ? 2 : 0).split('.');
  const labels = host.split('.');
  const extra = labels.length - wanted.length;
  if (anySubdomain ? extra < 1 : extra !== 0) return false;
  return wanted.every((label, index) => matchesWildcard(label, labels[extra + index] ?? ''));
}

/** A name, or an IPv4 address in its usual form. A URL parser rewrites other numeric forms, such as `0x7f.1`. */
const isOrdinary = (host: string) =>
  /(^|\.)(\d+|0x[\da-f]*)$/.test(host)
    ? /^((0|[1-9]\d{0,2})(\.|$)){4}$/.test(host)
    : /^[a-z0-9._-]+$/.test(host);

export function checkWebFetch(policy: Policy, url: string): Checked {
  const { host, path } = splitAddress(url);
  const patternOf = policy.behaviour.encodesDomainRules ? asciiHost : plainHost;
  const rule = contentRule(
    policy,
    'WebFetch',
    (content) =>
      content.startsWith('domain:') && matchesDomain(patternOf(content.slice('domain:'.length)), host),
  );
  const caveats = isOrdinary(host)
    ? []
    : [{ text: 'The address has no ordinary host name. Such addresses were not measured.' }];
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
