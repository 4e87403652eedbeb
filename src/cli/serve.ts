import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { pipeline } from 'node:stream';
import { parseArgs } from 'node:util';
import { lookup } from 'mrmime';
import { BUILD_FILE } from '../site/address.ts';
import { Misuse } from './misuse.ts';

const DEFAULT_PORT = 4321;
const LOOPBACK = '127.0.0.1';
const USAGE = `Usage: touchstone serve [--port N]

Serves the built site on ${LOOPBACK}. The default port is ${DEFAULT_PORT}, or a free one when that is taken.`;

/** The real path of something inside `root`. Links and `..` that lead outside it find nothing. */
function findInside(root: string, address: string): string | undefined {
  try {
    const found = fs.realpathSync(path.join(root, decodeURIComponent(address)));
    return `${found}${path.sep}`.startsWith(`${root}${path.sep}`) ? found : undefined;
  } catch {
    return undefined;
  }
}

function sendFile(response: http.ServerResponse, status: number, file: string | undefined): void {
  if (!file) {
    response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
    return;
  }
  const type = lookup(file) ?? 'application/octet-stream';
  response.writeHead(status, {
    'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    'x-content-type-options': 'nosniff',
  });
  // Whichever end fails, this closes the other, and there is nobody left to tell.
  pipeline(fs.createReadStream(file), response, () => undefined);
}

/** A server for the files of `folder`, at the sub-path that the site was built for. */
export function createSiteServer(folder: string): { server: http.Server; base: string } {
  const root = fs.realpathSync(folder);
  const { base } = JSON.parse(fs.readFileSync(path.join(root, BUILD_FILE), 'utf8')) as { base: string };

  const server = http.createServer((request, response) => {
    const redirect = (location: string) => response.writeHead(302, { location }).end();
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return response.writeHead(405, { allow: 'GET, HEAD' }).end();
    const [pathname = '/', query] = (request.url ?? '/').replace(/^[/\\]+/, '/').split('?');
    if (pathname !== base && (pathname === '/' || `${pathname}/` === base)) return redirect(base);

    const address = pathname.slice(base.length) + (pathname.endsWith('/') ? 'index.html' : '');
    const found = pathname.startsWith(base) ? findInside(root, address) : undefined;
    if (!found) return sendFile(response, 404, findInside(root, '404.html'));
    if (fs.statSync(found).isDirectory()) return redirect(`${pathname}/${query ? `?${query}` : ''}`);
    return sendFile(response, 200, found);
  });
  return { server, base };
}

export async function serve(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { port: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  if (values.port !== undefined && !(/^\d+$/.test(values.port) && Number(values.port) <= 65535)) {
    throw new Misuse('--port takes a number from 0 to 65535.');
  }
  const folder = path.join(import.meta.dirname, '../dist');
  if (!fs.existsSync(path.join(folder, BUILD_FILE)))
    throw new Misuse('The site is not built. Run `npm run build` first.');

  const { server, base } = createSiteServer(folder);
  const listen = (port: number) => once(server.listen(port, LOOPBACK), 'listening');
  await listen(Number(values.port ?? DEFAULT_PORT)).catch((error: NodeJS.ErrnoException) => {
    if (values.port === undefined) return listen(0);
    throw new Misuse(`Port ${values.port} cannot be used (${error.code}). Choose another with --port.`);
  });
  console.log(`Touchstone is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}${base}`);
  return 0;
}
