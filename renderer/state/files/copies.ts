// Each tab keeps a copy of its maze in the page's own storage, for the next start and in case of a crash.

import { del, get } from 'idb-keyval';
import type { Recipe } from '../../../shared/exporting/lesson';
import type { Bytes } from '../../../shared/maze/maze';
import { ByteStore, type Entry } from '../../host/byte-store';
import { claim, knownClaims } from '../../host/claims';
import { recall, remember } from '../../host/session';
import type { Doc } from '../doc-slice';
import { closingCopies, dropClosingCopy, writeClosingCopy } from './closing-copy';

export interface Copy extends Pick<Doc, 'name' | 'origin' | 'source' | 'choices' | 'home' | 'rules'> {
  isUnsaved: boolean;
  /** Older copies lack these two. */
  isTrusted?: boolean;
  hasArrows?: boolean;
  /** What makes it, if it was generated and is not edited. */
  recipe?: Recipe;
}

const OWN_KEY = 'mazesolve-copy';
const RELEASE_1_KEY = 'mazesolve-draft';
const MOST_SAVED_COPIES = 4;

const newKey = (): string => `${OWN_KEY}-${Date.now()}-${Math.random()}`;

/** This tab's copy. */
export class Copies {
  private readonly store = new ByteStore<Copy>('mazesolve-copies', 'copies');
  /** Under a copy's key, the picture that Undo brings back from it. */
  private readonly pictures = new ByteStore<Copy>('mazesolve-pictures-behind', 'pictures');
  private key = newKey();
  private isClaimed = false;

  /**
   * Takes over the copy that no living tab has and that matters most: unsaved before saved,
   * and this tab's own before the newest. Also counts the unsaved ones that are left.
   */
  async adopt(): Promise<{ copy: Copy; bytes: Bytes; othersLeft: number } | null> {
    await this.migrate();
    await this.takeClosingCopies();
    const own = recall(OWN_KEY);
    const taken = (await knownClaims()).filter((key) => key !== own);
    const found: [string, Entry<Copy>][] = [];
    for (const key of await this.store.names()) {
      const entry = !taken.includes(key) && (await this.store.entry(key));
      if (entry) found.push([key, entry]);
    }
    const rank = ([key, { facts }]: (typeof found)[number]): number =>
      2 * Number(facts.isUnsaved) + Number(key === own);
    found.sort((one, other) => rank(other) - rank(one) || other[1].version - one[1].version);
    for (const [key] of found.filter(([, { facts }]) => !facts.isUnsaved).slice(MOST_SAVED_COPIES))
      void this.remove(key);

    for (const [index, [key, entry]] of found.entries()) {
      if (!(await claim(key))) continue;
      [this.key, this.isClaimed] = [key, true];
      remember(OWN_KEY, key);
      const othersLeft = found.slice(index + 1).filter(([, { facts }]) => facts.isUnsaved).length;
      return { copy: entry.facts, bytes: await this.store.read(key, entry), othersLeft };
    }
    return null;
  }

  /** Leaves the adopted copy as it is, for a later start, and keeps this tab's under another key. */
  disown(): void {
    [this.key, this.isClaimed] = [newKey(), false];
  }

  async write(copy: Copy, bytes: Bytes): Promise<void> {
    this.isClaimed ||= await claim(this.key);
    remember(OWN_KEY, this.key);
    await this.store.write(this.key, copy, bytes);
  }

  /** For a page that may be gone before `write` could finish. It overrules the copy until it is withdrawn. */
  writeAtOnce(copy: Copy, bytes: Bytes): void {
    remember(OWN_KEY, this.key);
    writeClosingCopy(this.key, copy, bytes);
  }

  withdrawClosingCopy(): void {
    dropClosingCopy(this.key);
  }

  forget(): Promise<void> {
    return this.remove(this.key);
  }

  async writePicture(copy: Copy, bytes: Bytes): Promise<void> {
    await this.pictures.write(this.key, copy, bytes);
  }

  async readPicture(): Promise<{ copy: Copy; bytes: Bytes } | undefined> {
    const entry = await this.pictures.entry(this.key);
    return entry && { copy: entry.facts, bytes: await this.pictures.read(this.key, entry) };
  }

  forgetPicture(): Promise<void> {
    return this.pictures.remove(this.key);
  }

  private async remove(key: string): Promise<void> {
    await Promise.all([this.store.remove(key), this.pictures.remove(key)]);
  }

  private async takeClosingCopies(): Promise<void> {
    for (const { key, copy, text } of closingCopies()) {
      const before = (await this.store.entry(key))?.facts;
      const source = copy.source ?? (before?.name === copy.name ? before.source : null);
      await this.store.write(key, { ...copy, source }, new TextEncoder().encode(text));
      dropClosingCopy(key);
    }
  }

  private async migrate(): Promise<void> {
    const draft = await get<{ name: string; bytes: Bytes }>(RELEASE_1_KEY);
    if (!draft) return;
    await this.store.write(
      RELEASE_1_KEY,
      { name: draft.name, origin: '', source: null, choices: {}, home: null, isUnsaved: true },
      draft.bytes,
    );
    await del(RELEASE_1_KEY);
  }
}
