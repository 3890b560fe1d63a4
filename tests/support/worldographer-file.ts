interface Parts {
  orientation?: string;
  numbering?: string;
  /** Terrain indices, column by column. */
  columns?: number[][];
  body?: string;
}

/** The first tile is on line 7. */
export function worldographerFile({ orientation = 'COLUMNS', numbering = '', columns, body = '' }: Parts = {}): string {
  const tiles = columns ?? Array.from({ length: 5 }, () => [1, 1, 1]);
  return [
    "<?xml version='1.1' encoding='utf-16'?>",
    `<map type="WORLD" hexOrientation="${orientation}" mapProjection="FLAT">`,
    `<gridandnumbering ${numbering} />`,
    '<terrainmap>Blank\t1\tClassic/Water Sea\t0\tHills Forest Mixed\t7</terrainmap>',
    `<tiles viewLevel="WORLD" tilesWide="${tiles.length}" tilesHigh="${tiles[0]?.length}">`,
    ...tiles.flatMap((column) => ['<tilerow>', ...column.map((index) => `${index}\t-2.0\t0\t0\t0\tZ`), '</tilerow>']),
    '</tiles>',
    body,
    '</map>',
  ].join('\n');
}
