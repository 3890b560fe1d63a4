/**
 * A file's text, or null if its bytes are in no encoding that we know. Notepad and PowerShell re-save files as
 * UTF-16. Bytes that are not valid are refused, since replacing them would lose letters at the next save.
 */
export function decodeText(bytes: Uint8Array): string | null {
  try {
    // As a stream, a file that was cut off in the middle of a letter still decodes, and is reported as cut off.
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return null;
  }
}

function encodingOf([first, second]: Uint8Array): string {
  // JSON starts with an ASCII character, so without a byte-order mark its zero byte gives the order away.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}
