import { SetUpFailure } from '../set-up-messages.mjs';

/**
 * Vite and Electron's installer both need a Node that can `require` an ES module.
 * @param {string} version
 */
export function checkNodeVersion(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new SetUpFailure(
    `Hexmarch needs Node.js 20.19+ or 22.12+, and this is ${version}. Install a newer one from nodejs.org.`,
  );
}
