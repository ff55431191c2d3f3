const ANSWER_MS = 250;

const held = new Set<string>();
let channel: BroadcastChannel | undefined;

/** Takes a name for as long as this tab lives, unless another living tab has it. */
export function claim(name: string): Promise<boolean> {
  return navigator.locks ? lock(name) : askAround(name);
}

/** A free name is taken however busy the machine is. A tab that is reloading may not yet have let go, so it gets a moment. */
async function lock(name: string): Promise<boolean> {
  return (await hold(name, { ifAvailable: true })) || hold(name, { signal: AbortSignal.timeout(ANSWER_MS) });
}

function hold(name: string, options: LockOptions): Promise<boolean> {
  return new Promise((resolve) => {
    navigator.locks
      .request(name, options, (granted) => (granted ? new Promise(() => resolve(true)) : resolve(false)))
      .catch(() => resolve(false));
  });
}

/** A page served over plain http has no locks. */
async function askAround(name: string): Promise<boolean> {
  if (!channel) {
    channel = new BroadcastChannel('mazesolve-claims');
    channel.addEventListener(
      'message',
      ({ data }) => held.has(data.wanted) && channel?.postMessage({ taken: data.wanted }),
    );
  }
  const isFree = await new Promise<boolean>((resolve) => {
    channel?.addEventListener('message', ({ data }) => data.taken === name && resolve(false));
    channel?.postMessage({ wanted: name });
    setTimeout(resolve, ANSWER_MS, true);
  });
  if (isFree) held.add(name);
  return isFree;
}

/** The names that living tabs are known to hold, which saves asking for them. */
export async function knownClaims(): Promise<string[]> {
  return (await navigator.locks?.query())?.held?.map(({ name }) => name ?? '') ?? [];
}
