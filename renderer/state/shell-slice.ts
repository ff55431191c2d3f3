import type { Host } from '../../shared/host/host';
import { messageOf } from '../../shared/maze/words';
import type { Settings } from './settings';
import type { Slice } from './store';

export const TABS = {
  maze: 'Maze',
  generate: 'Generate',
  study: 'Study',
  compare: 'Compare',
  experiment: 'Experiment',
  edit: 'Edit',
  worksheets: 'Worksheets',
};
export type Tab = keyof typeof TABS;

export function showsMaze(tab: Tab): boolean {
  return tab !== 'experiment' && tab !== 'worksheets';
}

interface Question {
  title: string;
  text: string;
  /** The last is the usual one. Cancel is always offered too. */
  answers: string[];
  /** Asks for a name as well, starting from this one. */
  name?: string;
}

interface Answer {
  answer: string;
  name: string;
}

export interface ShellSlice {
  host: Host;
  settings: Settings;
  /** Not remembered, so that a new start gives new mazes. */
  seedText: string;
  tab: Tab;
  dialog: 'export' | 'shortcuts' | 'about' | null;
  notice: { kind: 'problem' | 'done' | 'news'; text: string } | null;
  question: (Question & { settle(answer: Answer | null): void }) | null;
  choose(changes: Partial<Settings>): void;
  openTab(tab: Tab): void;
  /** Runs work, and shows any failure as "Could not <doing>." with its cause. */
  attempt<Value>(doing: string, work: () => Promise<Value>): Promise<Value | undefined>;
  /** Null if the user cancels. */
  ask(question: Question): Promise<Answer | null>;
}

export const shellSlice: Slice<ShellSlice> = (set, get, { host, settings }) => ({
  host,
  settings,
  seedText: '',
  tab: 'maze',
  dialog: null,
  notice: null,
  question: null,

  choose: (changes) => set({ settings: { ...get().settings, ...changes } }),

  openTab(tab) {
    const from = get().tab;
    if (tab === from) return;
    set({ tab });
    get().suitRunToTab(from);
  },

  async attempt(doing, work) {
    try {
      return await work();
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!wasCancelled) set({ notice: { kind: 'problem', text: `Could not ${doing}. ${messageOf(error)}` } });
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
