import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '../../shared/maze/words';

/** A network that drops packets instead of refusing them must not hold the launch for ever. */
const LONGEST_SILENCE_SECONDS = 45;

/** The path of Electron's program, downloaded first if need be. */
export async function findElectron(): Promise<string> {
  const entry = createRequire(import.meta.url).resolve('electron');
  const isThere = process.env.ELECTRON_OVERRIDE_DIST_PATH || existsSync(join(dirname(entry), 'path.txt'));
  if (!isThere) await download(entry);

  // The package unpacks the download when it is first loaded. A child keeps its stack traces out of sight.
  const { stdout, stderr } = spawnSync(process.execPath, ['-p', 'require(process.argv[1])', entry], {
    encoding: 'utf8',
  });
  const path = stdout.trim().split('\n').at(-1) ?? '';
  if (existsSync(path)) return path;
  throw new Error(stderr.trim().split('\n')[0] || `there is no file ${path}`);
}

/** Fills the cache that the `electron` package reads. Its own download shows neither progress nor causes. */
async function download(entry: string): Promise<void> {
  const requireInElectron = createRequire(entry);
  const { version } = requireInElectron('./package.json');
  const downloader = await import(pathToFileURL(requireInElectron.resolve('@electron/get')).href);
  // npm hands on its own proxy setting under another name.
  const npmProxy = process.env.npm_config_https_proxy || process.env.npm_config_proxy;
  if (npmProxy) process.env.HTTPS_PROXY ||= npmProxy;
  downloader.initializeProxy();

  const stalled = new AbortController();
  const silence = new Error(`the network did not answer for ${LONGEST_SILENCE_SECONDS} seconds`);
  const timer = setTimeout(() => stalled.abort(silence), LONGEST_SILENCE_SECONDS * 1000);
  let tenthsShown = 0;
  function getProgressCallback({ percent: share }: { percent: number }): void {
    timer.refresh();
    for (; tenthsShown < Math.floor(share * 10); tenthsShown++) process.stderr.write(` ${10 * (tenthsShown + 1)}%`);
  }

  process.stderr.write(`Downloading Electron ${version}, this once…`);
  try {
    await downloader.downloadArtifact({
      version,
      artifactName: 'electron',
      cacheRoot: process.env.electron_config_cache,
      checksums: requireInElectron('./checksums.json'),
      downloadOptions: { quiet: true, signal: stalled.signal, getProgressCallback },
    });
  } catch (error) {
    throw new Error(`its download failed: ${firstCauseOf(error)}`);
  } finally {
    clearTimeout(timer);
    process.stderr.write('\n');
  }
}

/** `fetch` says only "fetch failed", and keeps the reason behind it. */
function firstCauseOf(error: unknown): string {
  const cause = error instanceof AggregateError ? error.errors[0] : error instanceof Error && error.cause;
  return cause instanceof Error ? firstCauseOf(cause) : messageOf(error);
}
