// The core has no `URL`, which belongs to the browser and to Node.
import punycode from 'punycode/punycode.js';

export const plainHost = (host: string) => host.toLowerCase().replace(/\.$/, '');

function unescaped(host: string): string {
  try {
    return decodeURIComponent(host);
  } catch {
    return host;
  }
}

/** Longer than any host name. Encoding takes quadratic time, so such text is left as it is. */
const LONGEST_ENCODED = 1000;

/** A host name as it is sent: `bücher.example` is `xn--bcher-kva.example`. */
export function asciiHost(host: string): string {
  if (host.length > LONGEST_ENCODED || /^[\w*.-]*$/.test(host)) return plainHost(host);
  return plainHost(punycode.toASCII(unescaped(host).normalize('NFKC').toLowerCase()));
}

export function splitAddress(url: string): { host: string; path: string } {
  const [, authority = '', path = ''] =
    /^[a-z][a-z0-9+.-]*:[/\\]*([^/\\?#]*)([^?#]*)/i.exec(url.trim()) ?? [];
  return { host: asciiHost(authority.slice(authority.lastIndexOf('@') + 1).replace(/:\d*$/, '')), path };
}
