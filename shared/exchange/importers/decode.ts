import { windows1252toString } from '@exodus/bytes/single-byte.js';
import { Gunzip } from 'fflate';
import { refuse } from '../../base/refusal';
import { unicodeEncodingOf } from '../../base/text/unicode-encoding';
import { IMPORT_LIMITS } from './limits';

// Node and Chromium both have it, but the engine is compiled without the types of either.
declare const TextDecoder: new (encoding: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

export interface Decoded {
  text: string;
  /** Set when the bytes did not say, and were not UTF-8. */
  assumedEncoding: string | null;
}

/** Small enough that one piece cannot unpack to much: gzip shrinks by a thousand times at most. */
const PIECE_BYTES = 8192;

function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1024 / 1024)} MB`;
}

export function checkImportSize(bytes: number): void {
  if (bytes > IMPORT_LIMITS.bytes)
    refuse(`It is ${megabytes(bytes)}, and ${megabytes(IMPORT_LIMITS.bytes)} is the limit.`);
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes > IMPORT_LIMITS.unpackedBytes) refuse(`It unpacks to more than ${megabytes(IMPORT_LIMITS.unpackedBytes)}.`);
}

function unpacked(bytes: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const gunzip = new Gunzip((piece) => {
    size += piece.length;
    pieces.push(piece);
  });
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    try {
      gunzip.push(bytes.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= bytes.length);
    } catch {
      refuse('It is a compressed file that is damaged or cut short.');
    }
    checkUnpackedSize(size);
  }
  const whole = new Uint8Array(size);
  pieces.reduce((start, piece) => {
    whole.set(piece, start);
    return start + piece.length;
  }, 0);
  return whole;
}

const ZIP = 'PK\x03\x04';

const OTHER_FILES: [signature: string, refusal: string][] = [
  ['%PDF', 'It is a PDF. Copy the table or stat block out of it, and paste that.'],
  [ZIP, 'It is a zip archive. Unpack it, and import the files one at a time.'],
  [
    '\xd0\xcf\x11\xe0',
    'It is an old Office file (.xls or .doc), or one with a password. Save it as .xlsx without one, or copy and paste.',
  ],
  ['\x89PNG', 'It is a picture. A scanned map goes under a map, in the map editor.'],
  ['\xff\xd8\xff', 'It is a picture. A scanned map goes under a map, in the map editor.'],
];

function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((character, index) => bytes[index] === character.charCodeAt(0));
}

export function isZip(content: Uint8Array | string): content is Uint8Array {
  return typeof content !== 'string' && startsWith(content, ZIP);
}

/** Five bytes mean nothing in Windows-1252, and would come through unseen. */
const NO_LETTER = /[\x80-\x9f]/g;

export function decodeImport(file: Uint8Array): Decoded {
  checkImportSize(file.length);
  const bytes = startsWith(file, '\x1f\x8b') ? unpacked(file) : file;
  for (const [signature, refusal] of OTHER_FILES) if (startsWith(bytes, signature)) refuse(refusal);
  try {
    return { text: new TextDecoder(unicodeEncodingOf(bytes), { fatal: true }).decode(bytes), assumedEncoding: null };
  } catch {
    // Not detected, for a short file with one accent gets taken for Japanese. Node 20's own decoder gives Latin-1.
    return { text: windows1252toString(bytes).replace(NO_LETTER, '\ufffd'), assumedEncoding: 'Windows-1252' };
  }
}
