import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createSiteServer } from '#src/cli/serve.ts';
import { scratchFolder } from '../scratch.ts';

async function serveSite(base) {
  const folder = scratchFolder({
    'dist/index.html': 'home',
    'dist/build.json': JSON.stringify({ base }),
    'dist/404.html': 'missing',
    'dist/page/index.html': 'page',
    'dist-private/secret.txt': 'secret',
  });
  fs.symlinkSync(path.join(folder, 'dist-private'), path.join(folder, 'dist/link'));
  const { server } = createSiteServer(path.join(folder, 'dist'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  // `fetch` would tidy the path before sending it.
  return async (address, method = 'GET') => {
    const [response] = await once(
      http.request({ host: '127.0.0.1', port: server.address().port, path: address, method }).end(),
      'response',
    );
    return { status: response.statusCode, body: await text(response), ...response.headers };
  };
}

test('serves pages, adds a missing slash, and has a 404 page', async () => {
  const get = await serveSite('/');
  expect(await get('/page/?q=1')).toMatchObject({
    status: 200,
    body: 'page',
    'content-type': 'text/html; charset=utf-8',
  });
  expect(await get('/page')).toMatchObject({ status: 302, location: '/page/' });
  expect(await get('//page')).toMatchObject({ status: 302, location: '/page/' });
  expect(await get('/nope/')).toMatchObject({ status: 404, body: 'missing' });
  expect(await get('/page/', 'POST')).toMatchObject({ status: 405 });
});

test('serves a site at the sub-path it was built for', async () => {
  const get = await serveSite('/docs/');
  expect(await get('/')).toMatchObject({ status: 302, location: '/docs/' });
  expect(await get('/docs/page/')).toMatchObject({ status: 200, body: 'page' });
  expect(await get('/page/')).toMatchObject({ status: 404 });
});

test.each([
  '/../dist-private/secret.txt',
  '/%2e%2e/dist-private/secret.txt',
  '/..%2fdist-private/secret.txt',
  '/link/secret.txt',
  '/%00',
  '/%zz',
])('serves nothing outside the site for %s', async (address) => {
  const get = await serveSite('/');
  expect(await get(address)).toMatchObject({ status: 404, body: 'missing' });
});

test('closes the file of a download that is broken off', async () => {
  const folder = scratchFolder({ 'build.json': '{"base":"/"}', 'big.bin': Buffer.alloc(64 * 2 ** 20) });
  const { server } = createSiteServer(folder);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const opened = vi.spyOn(fs, 'createReadStream');
  onTestFinished(() => void (server.close(), opened.mockRestore()));
  const [response] = await once(
    http.get({ host: '127.0.0.1', port: server.address().port, path: '/big.bin' }),
    'response',
  );
  response.destroy();
  await expect.poll(() => opened.mock.results[0].value.closed, { timeout: 20_000 }).toBe(true);
});
