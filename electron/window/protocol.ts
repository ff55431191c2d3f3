import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, protocol } from 'electron';
import { lookup } from 'mrmime';
import { CONTENT_SECURITY_POLICY } from '../../shared/host/content-security-policy';

const SCHEME = 'mazesolve';
/** The build has the page, its licences, and one flat folder of assets. */
const BUILT_FILE = /^\/(assets\/)?[\w-][\w.-]*$/;

export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const PAGE_URL = new URL(DEV_SERVER ?? `${SCHEME}://app/index.html`).href;

/** Must run before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

export function servePage(): void {
  protocol.handle(SCHEME, async (request) => {
    const { pathname } = new URL(request.url);
    const path = join(app.getAppPath(), 'out/renderer', pathname);
    const body = BUILT_FILE.test(pathname) ? await readFile(path).catch(() => null) : null;
    const headers = {
      'Content-Type': lookup(path) ?? 'text/plain',
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    };
    return new Response(body, { status: body ? 200 : 404, headers });
  });
}
