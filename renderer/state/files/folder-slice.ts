import { inNaturalOrder } from '../../../shared/host/file-names';
import { messageOf } from '../../../shared/maze/words';
import type { Slice } from '../store';

export interface FolderSlice {
  /** `note` stands in for names that have not come, or cannot. */
  listing: { names: string[]; note?: string };
  isLoadMenuOpen: boolean;
  /** Lists the folder on opening, as a network drive may not tell of its changes. */
  showLoadMenu(isOpen: boolean): void;
  listFolder(): Promise<void>;
}

export const folderSlice: Slice<FolderSlice> = (set, get, { host }) => {
  let requests = 0;
  return {
    listing: { names: [], note: 'Listing the mazes…' },
    isLoadMenuOpen: false,

    showLoadMenu(isLoadMenuOpen) {
      set({ isLoadMenuOpen });
      if (isLoadMenuOpen) void get().listFolder();
    },

    async listFolder() {
      // Copying many files in brings a change for each, and only the last needs a listing.
      if (++requests > 1) return;
      while (requests > 0) {
        requests = 1;
        const listing = await host.listMazes().then(
          (names) => ({ names: inNaturalOrder(names) }),
          (error) => ({ names: [], note: `Could not list the mazes. ${messageOf(error)}` }),
        );
        set({ listing });
        requests--;
      }
    },
  };
};
