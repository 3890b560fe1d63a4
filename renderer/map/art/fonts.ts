const FACES = {
  name: { style: '500', family: 'Alegreya, Georgia, serif' },
  boldName: { style: '700', family: 'Alegreya, Georgia, serif' },
  italicName: { style: 'italic 400', family: 'Alegreya, Georgia, serif' },
  figures: { style: '400', family: '"Source Sans 3", sans-serif' },
  boldFigures: { style: '600', family: '"Source Sans 3", sans-serif' },
};
export type Face = keyof typeof FACES;

export function fontOf(face: Face, pixels: number): string {
  return `${FACES[face].style} ${pixels}px ${FACES[face].family}`;
}

/** Fonts come in a file for each script, and only those that some text asks for are loaded. */
export async function loadFontsFor(text: string): Promise<void> {
  const faces = Object.keys(FACES) as Face[];
  await Promise.allSettled(faces.map((face) => document.fonts.load(fontOf(face, 12), text)));
}

let areLoaded = false;

/**
 * A canvas neither waits for a font nor redraws when it arrives, so this says whether any may have been missing.
 * One that fails leaves its fallback in use.
 */
export async function loadMapFonts(): Promise<boolean> {
  if (areLoaded) return false;
  // The second letter brings in the extended Latin file, for names that need it.
  await loadFontsFor('aŵ');
  areLoaded = true;
  return true;
}
