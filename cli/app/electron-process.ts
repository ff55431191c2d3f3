import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';

/** What Chromium says as it aborts, where the system forbids the user namespaces that its sandbox is built on. */
const SANDBOX_REFUSED = /FATAL.*(SUID sandbox helper|No usable sandbox)/;

/** Runs the app to its end, and returns its exit code. Throws, with the remedy, if the sandbox cannot start. */
export async function runElectron(electron: string, words: string[]): Promise<number> {
  // Chromium refuses to start its sandbox as root.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  // Editors built on Electron leave this set in their terminals.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(electron, [...words, ...switches], { stdio: ['ignore', 'inherit', 'pipe'], env });
  let wasSandboxRefused = false;
  createInterface(child.stderr).on('line', (line) => {
    if (SANDBOX_REFUSED.test(line)) wasSandboxRefused = true;
    else console.error(line);
  });

  const passOn = (signal: NodeJS.Signals): boolean => child.kill(signal);
  process.on('SIGINT', passOn).on('SIGTERM', passOn);
  const [code] = await once(child, 'close').finally(() => process.off('SIGINT', passOn).off('SIGTERM', passOn));
  if (wasSandboxRefused) throw new Error(sandboxProblem(join(dirname(electron), 'chrome-sandbox')));
  return code ?? 1;
}

function sandboxProblem(helper: string): string {
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  return [
    'this system forbids its sandbox, as AppArmor does from Ubuntu 24.04 on. To mend that, run:',
    `  sudo chown root ${quoted} && sudo chmod 4755 ${quoted}`,
  ].join('\n');
}
