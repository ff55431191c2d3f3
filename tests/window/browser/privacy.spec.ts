import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from '../../support/window';

test('the page can send nothing to another server, and runs no script that is written into it', async ({
  app,
  page,
}) => {
  const asked = [];
  const other = createServer((request, response) => response.end(String(asked.push(request.url))));
  await once(other.listen(0, '127.0.0.1'), 'listening');
  await expect(app.status).toContainText('welcome.dat');
  // The browser logs each refusal as an error.
  page.removeAllListeners('console');
  const outcomes = await page.evaluate(async (address) => {
    const loaded = (tag, attributes) =>
      new Promise((onload, onerror) =>
        document.head.append(Object.assign(document.createElement(tag), attributes, { onload, onerror })),
      );
    const tries = await Promise.allSettled([
      fetch(`${address}/fetch`, { mode: 'no-cors' }),
      loaded('img', { src: `${address}/image` }),
      loaded('script', { src: `${address}/script` }),
      loaded('link', { rel: 'stylesheet', href: `${address}/style` }),
      new FontFace('Other', `url(${address}/font)`).load(),
    ]);
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.hasRun = true' }));
    return [...new Set(tries.map(({ status }) => status)), window.hasRun];
  }, `http://127.0.0.1:${other.address().port}`);
  other.close();
  expect([outcomes, asked]).toEqual([['rejected', undefined], []]);
});
