import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { contentPolicy, STYLE_NONCE_PLACEHOLDER } from './content-policy';

export const APP_SCHEME = 'app';
export const APP_ORIGIN = `${APP_SCHEME}://hexmarch`;

export type Page = 'index.html' | 'print.html' | 'players.html';

const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

/** Plain names only. Nothing is decoded and no name starts with a dot, so no path can leave the folder. */
const BUILT_FILE_PATH = /^(\/[\w-][\w.-]*)+$/;

export function pageUrl(page: Page): string {
  return `${APP_ORIGIN}/${page}`;
}

/** Answers an app:// request from the folder of built pages. */
export async function serveAppFile(folder: string, url: string): Promise<Response> {
  const { pathname } = new URL(url);
  const contentType = CONTENT_TYPES[extname(pathname)];
  const isServed = url.startsWith(`${APP_ORIGIN}/`) && BUILT_FILE_PATH.test(pathname);
  const bytes = isServed ? await readFile(join(folder, pathname)).catch(() => null) : null;
  if (!bytes || !contentType) return new Response(null, { status: 404 });

  const nonce = randomBytes(16).toString('base64');
  const body = pathname.endsWith('.html')
    ? bytes.toString().replaceAll(STYLE_NONCE_PLACEHOLDER, nonce)
    : new Uint8Array(bytes);
  return new Response(body, {
    headers: {
      'Content-Type': contentType,
      'Content-Security-Policy': contentPolicy(nonce),
      'X-Content-Type-Options': 'nosniff',
    },
  });
}
