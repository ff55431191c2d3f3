// Vite's own `build.license` sees neither the workers nor the other builds, so this gathers from them all.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { LICENCES_FILE } from './shared/host/licences-file.ts';

const PACKAGE_FOLDER = /^\0?(.*[/\\]node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+)/;
const LICENCE_NAME = /^(licen[cs]e|copying|notice)/i;

const bundled = new Set<string>();

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_NAME.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0 && license !== 'MIT')
    throw new Error(`${name} comes with no text for its licence, ${license}.`);
  // The MIT licence is the same for all but the holder, so ours gives its text.
  const holder = `Copyright (c) ${author?.name ?? author ?? `the authors of ${name}`}`;
  const standIn = readFileSync('LICENSE', 'utf8')
    .replace(/^Copyright.*/m, holder)
    .trim();
  return [`${name} ${version} (${license})`, ...(texts.length > 0 ? texts : [standIn])].join('\n\n');
}

/** Notes the packages that a build bundles. The last build of a run writes the licences of all that were noted. */
export function licences({ isLast }: { isLast: boolean }): Plugin {
  return {
    name: 'licences',
    generateBundle() {
      for (const id of this.getModuleIds()) {
        const [, folder] = PACKAGE_FOLDER.exec(id) ?? [];
        if (folder) bundled.add(folder);
      }
      if (!isLast) return;
      const notices = [...bundled].map(noticeOf).sort();
      const source = ['MazeSolve includes the work of others, under these licences.', ...notices].join(
        `\n\n${'-'.repeat(80)}\n\n`,
      );
      this.emitFile({ type: 'asset', fileName: LICENCES_FILE, source: `${source}\n` });
    },
  };
}
