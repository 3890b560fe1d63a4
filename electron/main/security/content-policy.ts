/** The build writes this into each page, and every response replaces it with a fresh nonce. */
export const STYLE_NONCE_PLACEHOLDER = 'HEXMARCH_STYLE_NONCE';

/** Whatever is not listed is denied. The nonce admits the one style element that react-aria adds, and no script. */
export function contentPolicy(styleNonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${styleNonce}'`,
    "img-src 'self' data: blob:",
    "font-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}
