import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { errorCodeOf } from '../../electron/files/disk';

/** Fixed, because a browser keeps a page's storage under its address. */
const PORT = Number(process.env.MAZESOLVE_PORT ?? 4817);

/** Serves the built page to this computer alone, and returns its address. */
export async function serve(folder: string): Promise<string> {
  const server = createServer(sirv(folder, { dev: true })).listen(PORT, '127.0.0.1');
  await once(server, 'listening').catch((error) => {
    throw errorCodeOf(error) === 'EADDRINUSE'
      ? new Error(`Port ${PORT} is in use. Set MAZESOLVE_PORT to another.`)
      : error;
  });
  return `http://127.0.0.1:${PORT}/`;
}
