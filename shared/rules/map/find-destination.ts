import { type Hex, sameHex } from '../../base/hex/axial';
import { type Scale, scaleSchema } from '../../base/hex/region';
import { refuse } from '../../base/refusal';
import { folded, listed } from '../../base/text/wording';
import { type HexMap, hexAtLabel, labelAtScale, labelOfLocal, type Place } from '../../model/map/hex-map';
import { toldHex } from '../../model/world/world';

const MOST_NAMED = 4;

function plain(text: string): string {
  return folded(text).replaceAll('’', "'").replace(/\s+/g, ' ').trim();
}

/** The whole name is better than the start of a word in it, which is better than any other part. */
function bestMatches(places: readonly Place[], sought: string): Place[] {
  const ways: ((name: string) => boolean)[] = [
    (name) => name === sought,
    (name) => name.replace(/^the /, '') === sought.replace(/^the /, ''),
    (name) => ` ${name}`.includes(` ${sought}`),
    (name) => name.includes(sought),
  ];
  return ways.map((fits) => places.filter(({ name }) => fits(plain(name)))).find(({ length }) => length > 0) ?? [];
}

/** A hex number at `scale`, a place's name or part of it, or both as they are shown: "Ashford (1118)". */
export function findDestination(map: HexMap, text: string, scale: Scale): { hex: Hex; scale: Scale } {
  const places = Object.values(map.places);
  const sought = plain(text);
  const numbered = places.some(({ name }) => plain(name) === sought) ? null : hexAtLabel(map, text, scale);
  if (numbered) return { hex: numbered, scale };

  const [, name = '', label = ''] = /^(.*)\((?:[\d.]+-mile hex )?([^()]+)\)$/.exec(sought) ?? [];
  const inThatHex = places.filter(({ hex }) =>
    scaleSchema.options.some((each) => plain(labelOfLocal(map, hex, each)) === label.trim()),
  );
  const [place, ...others] = sought ? [...bestMatches(places, sought), ...bestMatches(inThatHex, name.trim())] : [];
  if (!place) {
    if (name && hexAtLabel(map, label, scale))
      refuse(`That place is not in ${label}. Type its name or the number alone.`);
    const example = labelAtScale(map, { q: 3, r: 2 }, scale);
    refuse(`"${text.trim()}" is neither a hex number, like ${example}, nor a place.`);
  }
  if (others.every(({ hex }) => sameHex(hex, place.hex))) return { hex: place.hex, scale: 'local' };
  const names = [place, ...others].map((each) => `${each.name} (${toldHex(map, each.hex, 'local')})`);
  const shown = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), 'another'] : names;
  return refuse(`Is that ${listed(shown, 'or')}?`);
}
