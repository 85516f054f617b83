import { protocol, session } from 'electron';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

const scheme = 'genie';
const developmentServer = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;
const pageOrigin = developmentServer ?? `${scheme}://console`;

export const pageUrl = `${pageOrigin}/index.html`;
export const isPageUrl = (url: string) => url.startsWith(`${pageOrigin}/`);

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const contentTypes: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};
const builtFile = /^\/(index\.html|assets\/[\w-][\w.-]*)$/;

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the built page, and gives the window's session nothing else: no network, no permission. */
export function servePage(folder: string): void {
  protocol.handle(scheme, async ({ url }) => {
    const { pathname } = new URL(url);
    const contentType = contentTypes[extname(pathname)];
    const body =
      builtFile.test(pathname) && (await readFile(join(folder, pathname)).catch(() => null));
    if (!body || !contentType) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: { 'content-type': contentType, 'content-security-policy': contentSecurityPolicy },
    });
  });

  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  if (developmentServer) return;
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] },
    (_request, answer) => answer({ cancel: true }),
  );
}
