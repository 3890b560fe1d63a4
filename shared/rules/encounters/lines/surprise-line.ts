import { REFEREE } from '../../../base/dice/dice';
import { diceRange } from '../../../base/dice/expression';
import { parseDice } from '../../../base/dice/parse-dice';
import { capitalised } from '../../../base/text/wording';
import type { Creature } from '../../../model/bestiary/creature';
import {
  facesOn,
  oddsText,
  SURPRISE_SETTINGS,
  type SurpriseRole,
  type SurpriseSetting,
} from '../../../model/bestiary/surprise';
import { isNight } from '../../../model/calendar/clock';
import type { TerrainGlyph } from '../../../model/map/terrain';
import { terrainIdAt } from '../../../model/map/terrain-grid';
import { partyMap } from '../../../model/world/ground';
import { pathThrough, waysOf } from '../../travel/route/ways';
import { creatureMet, SURPRISED } from '../card';
import type { LineKind, LineSetting, Reading } from './line-kind';

/** Ruling: what each kind of ground offers an ambusher. It goes by glyph, so that a referee's own terrains have it too. */
const TREES: TerrainGlyph[] = ['light-forest', 'forest', 'heavy-forest', 'wooded-hills', 'jungle'];
const ROCKS: TerrainGlyph[] = ['badlands', 'rocks', 'mountains', 'high-mountains'];

function holdsNow({ world, encounter: { hex, minute, lines } }: LineSetting, only: SurpriseSetting): boolean {
  const map = partyMap(world);
  const terrain = world.terrains[terrainIdAt(map.grid, hex) ?? ''];
  const isOn = (...glyphs: TerrainGlyph[]): boolean => glyphs.some((glyph) => glyph === terrain?.glyph);
  const isSnowing = ['snow', 'blizzard'].includes(world.today.weatherId);
  const isOnSnow = isSnowing || isOn('tundra', 'ice');
  const hasCover = /^(hard|soft)-cover-foes$/.test(lines.cover?.tag ?? '') || lines.visibility?.tag === 'obscured';
  const height = lines.elevation?.tag;
  return {
    'by-day': !isNight(minute),
    'by-night': isNight(minute),
    'in-snowfall': isSnowing,
    'on-snow': isOnSnow,
    'on-snow-or-rock': isOnSnow || isOn(...ROCKS),
    'in-water': terrain?.isWater || isOn('swamp') || pathThrough(waysOf(map.paths), hex, ['river', 'stream']) !== null,
    'in-grass': isOn('grass', 'scrub', 'moor'),
    'among-trees': isOn(...TREES),
    'in-cover': hasCover || isOn(...TREES, 'scrub', 'swamp'),
    'from-above': height === 'higher-foes' || (height !== 'higher-party' && isOn(...TREES, ...ROCKS)),
  }[only];
}

function kindsMet({ world, encounter }: LineSetting): Creature[] {
  const first = creatureMet(world, encounter);
  const others = encounter.lines.creature?.companions ?? [];
  return first ? [first, ...others.flatMap(({ creatureId }) => world.creatures[creatureId] ?? [])] : [];
}

interface SurpriseRoll {
  dice: string;
  atMost: number;
  /** What the creature's own odds say, if it has any. */
  reason: string | null;
}

/** A mixed company is as stealthy as its clumsiest kind, and as wary as its most alert. */
function surpriseRoll(setting: LineSetting, role: SurpriseRole): SurpriseRoll {
  const usual = { ...setting.rules.set.surprise, reason: null };
  const rolls = kindsMet(setting).map(({ plural, surprise }): SurpriseRoll => {
    const odds = surprise?.[role];
    if (!odds) return usual;
    const verb = role === 'surprises' ? 'surprise' : 'are surprised';
    const words =
      odds.chance > 0 ? `${verb} ${oddsText(odds)}` : role === 'surprises' ? 'never surprise' : 'are never surprised';
    const { only } = surprise;
    const said = capitalised(`${plural} ${words}`);
    if (only && !holdsNow(setting, only)) return { ...usual, reason: `${said}, but only ${SURPRISE_SETTINGS[only]}` };
    const reason = only ? `${said} ${SURPRISE_SETTINGS[only]}` : said;
    return { dice: usual.dice, atMost: facesOn(diceRange(parseDice(usual.dice)).max, odds), reason };
  });
  return rolls.sort((a, b) => a.atMost - b.atMost)[0] ?? usual;
}

function reading(isSurprised: boolean): Reading {
  return isSurprised ? { text: 'Surprised', tag: SURPRISED } : { text: 'Alert', tag: null };
}

export function surpriseLine(side: 'party' | 'foes'): LineKind {
  const isParty = side === 'party';
  const rollIn = (setting: LineSetting): SurpriseRoll => surpriseRoll(setting, isParty ? 'surprises' : 'isSurprised');
  return {
    label: () => (isParty ? 'Party' : 'They'),
    request(setting) {
      const { dice, atMost } = rollIn(setting);
      const odds = atMost === 0 ? 'never surprised' : `surprised on ${atMost} or less`;
      return {
        kind: isParty ? 'party-surprise' : 'foe-surprise',
        purpose: `Surprise for ${isParty ? 'the party' : 'the others'}`,
        roller: isParty ? { id: 'party', name: 'The party', isPlayer: true } : REFEREE,
        dice,
        // Who is met is rolled in the same throw, and is settled before this die is read.
        note: setting.encounter.lines.creature ? odds : `usually ${odds}`,
      };
    },
    odds(setting) {
      const { atMost, reason } = rollIn(setting);
      return { text: atMost === 0 ? 'never' : atMost === 1 ? 'on 1' : `on 1–${atMost}`, reason };
    },
    read: (setting, total) => reading(total <= rollIn(setting).atMost),
    options: () => [SURPRISED, 'alert'].map((id) => ({ id, label: capitalised(id) })),
    pick: (_, optionId) => reading(optionId === SURPRISED),
  };
}
