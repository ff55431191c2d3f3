import type { ComponentType } from 'react';
import type { Host } from '../../shared/host/host';
import { messageOf } from '../../shared/maze/words';
import type { Command } from './command';
import type { Mode } from './mode';
import type { Settings } from './settings';
import type { AppState, Slice } from './store';

interface Notice {
  /** Only `done` goes away by itself. */
  kind: 'problem' | 'news' | 'done';
  text: string;
  /** What failed, so that a later success can withdraw the notice. */
  doing?: string;
}

interface Question {
  title: string;
  text: string;
  /** The last is the usual one. Cancel is always offered too. */
  answers: string[];
  /** Asks for a name as well, starting from this one. */
  name?: string;
  /** The name must be one of these. */
  names?: string[];
  /** It asks for a file, so one that is dropped on the window answers it. */
  takesDrop?: boolean;
}

interface Answer {
  answer: string;
  name: string;
  dropped?: File;
}

export interface ShellSlice {
  host: Host;
  commands: Command[];
  modes: Mode[];
  settings: Settings;
  /** The user's own values of those settings that a lesson has set. They come back when another maze is opened. */
  ownSettings: Partial<Settings> | null;
  /** Not remembered, so that a new start gives new mazes. */
  seedText: string;
  /** What a lesson's solvers choose at random by, until a seed is typed or the lesson ends. It makes no maze. */
  lentSeed: number | null;
  mode: Mode;
  Dialog: ComponentType | null;
  notice: Notice | null;
  question: (Question & { settle(answer: Answer | null): void }) | null;
  /** The state as it is now, for work that was handed an earlier one. */
  now(): AppState;
  prefersReducedMotion(): boolean;
  typeSeed(text: string): void;
  choose(changes: Partial<Settings>): void;
  /** Changes settings for as long as this maze is open, and stores none of them. */
  lend(changes: Partial<Settings>): void;
  lendSeed(seed: number): void;
  takeBackSettings(): void;
  /** With no mode, opens the first tab. */
  openMode(mode?: Mode): void;
  showDialog(Dialog: ComponentType | null): void;
  tell(kind: Notice['kind'], text: string): void;
  dismissNotice(): void;
  /** Runs work, and shows any failure as "Could not <doing>." with its cause. */
  attempt<Value>(doing: string, work: () => Promise<Value>): Promise<Value | undefined>;
  /** Null if the user cancels. */
  ask(question: Question): Promise<Answer | null>;
}

export function hasDialog({ Dialog, question, reviewing }: AppState): boolean {
  return Boolean(Dialog || question || reviewing);
}

export const shellSlice: Slice<ShellSlice> = (set, get, { host, commands, settings, modes, prefersReducedMotion }) => ({
  host,
  commands,
  settings,
  ownSettings: null,
  seedText: '',
  lentSeed: null,
  modes,
  mode: modes[0],
  now: get,
  typeSeed: (seedText) => set({ seedText, lentSeed: null }),
  Dialog: null,
  notice: null,
  question: null,
  prefersReducedMotion,

  choose: (changes) => set({ settings: { ...get().settings, ...changes } }),

  lend(changes) {
    const { settings, ownSettings } = get();
    const own = Object.fromEntries(Object.entries(settings).filter(([key]) => key in changes));
    set({ settings: { ...settings, ...changes }, ownSettings: { ...own, ...ownSettings } });
  },
  lendSeed: (lentSeed) => set({ lentSeed }),
  takeBackSettings() {
    if (get().lentSeed !== null) set({ lentSeed: null });
    if (get().ownSettings) set({ settings: { ...get().settings, ...get().ownSettings }, ownSettings: null });
  },
  openMode(mode = modes[0]) {
    if (mode === get().mode) return;
    set({ mode });
    get().modeChanged();
  },

  showDialog: (Dialog) => set({ Dialog }),
  tell: (kind, text) => set({ notice: { kind, text } }),
  dismissNotice: () => set({ notice: null }),

  async attempt(doing, work) {
    try {
      const value = await work();
      if (get().notice?.doing === doing) set({ notice: null });
      return value;
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!wasCancelled) set({ notice: { kind: 'problem', text: `Could not ${doing}. ${messageOf(error)}`, doing } });
      return undefined;
    }
  },

  ask(question) {
    get().question?.settle(null);
    return new Promise((resolve) => {
      const settle = (answer: Answer | null): void => {
        set({ question: null });
        resolve(answer);
      };
      set({ question: { ...question, settle } });
    });
  },
});
