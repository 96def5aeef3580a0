import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol, type Session } from 'electron';

export const SCHEME = 'veilmark';
export const ORIGIN = `${SCHEME}://app`;

const CONTENT_TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};
/** One flat folder of built files, so no request can name a path outside it. */
const ASSET = /^\/assets\/\w[\w.-]*$/;

const contentPolicy = (nonce: string): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "font-src 'self'",
    "img-src 'self' data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');

export function respond(body: BodyInit, type: string, policy = "default-src 'none'"): Response {
  return new Response(body, {
    headers: {
      'Content-Type': type,
      'Content-Security-Policy': policy,
      'X-Content-Type-Options': 'nosniff',
    },
  });
}

/** Must run before the application is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ]);
}

export function servePage(session: Session): void {
  const built = join(app.getAppPath(), 'out/renderer');

  session.protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url);
    if (pathname === '/') {
      const nonce = randomBytes(16).toString('base64');
      const page = await readFile(join(built, 'index.html'), 'utf8');
      return respond(page.replace('STYLE_NONCE', nonce), 'text/html', contentPolicy(nonce));
    }
    const type = CONTENT_TYPES[extname(pathname)];
    if (!type || !ASSET.test(pathname)) return new Response(null, { status: 404 });
    return respond(await readFile(join(built, pathname)), type);
  });
}
