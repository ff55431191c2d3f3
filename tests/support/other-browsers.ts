// Playwright cannot drive the Firefox and the WebKit that Debian has. Each gives `goto`, `evaluate` and `screenshot`.
import { spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { programOnPath } from './chromium';

const WEBDRIVER_PORT = 4830;

export async function withFirefox(use) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: programOnPath('firefox-esr') ?? programOnPath('firefox'),
  });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1100, height: 780 });
    await use(page);
  } finally {
    await browser.close();
  }
}

export async function withWebKit(use) {
  const driver = spawn('WebKitWebDriver', [`--port=${WEBDRIVER_PORT}`], { stdio: 'ignore', detached: true });
  async function send(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${WEBDRIVER_PORT}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }
  try {
    await expect(() => send('/status')).toPass();
    const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
    await send(`${session}/window/rect`, { width: 1100, height: 820 });
    await use({
      goto: (url) => send(`${session}/url`, { url }),
      evaluate: (work, ...args) => send(`${session}/execute/sync`, { script: `return (${work})(...arguments)`, args }),
      screenshot: async () => Buffer.from(await send(`${session}/screenshot`), 'base64'),
    });
  } finally {
    process.kill(-driver.pid, 'SIGKILL');
  }
}
