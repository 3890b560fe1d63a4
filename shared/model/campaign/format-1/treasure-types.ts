import { MOST_TREASURE_LETTERS } from '../../bestiary/creature';
import type { RawCampaign } from '../raw-campaign';
import { creaturesInPlay } from './built-in-powers';

const TYPE = String.raw`(?:[A-Z]{1,5}\b(?: ?[x×] ?\d{1,2}\b)?|\d[\d,]* ?[csegp]p\b)(?: each| in lair)?`;
const TYPES = String.raw`${TYPE}(?:(?:[,;] ?| \+ )(?!(?:AL|XP|NA|ML|MV|SV|AC|HD|SZ)\b)${TYPE})*`;
const LABELLED = new RegExp(
  String.raw`(?:\bTT|\b[Tt]reasure(?: [Tt]ype)?|\bTREASURE(?: TYPE)?|\bHoard Class)[:|\t ]+` +
    String.raw`(?:(?<none>[Nn]one|[Nn]il)\b|(?<types>(?:${TYPES})(?: ?\(${TYPES}\))?|\(${TYPES}\))(?= or special|[ \t]*(?:[|,;.\n]|$)| [A-Z]{2}\b))`,
);

/** Format 1 kept an imported creature's treasure only in the text that it came from. Only plain letters are taken. */
export function treasureIn(sourceText: unknown): { treasure?: string } {
  if (typeof sourceText !== 'string') return {};
  const { none, types } = LABELLED.exec(sourceText.replace(/[*_\r]/g, ''))?.groups ?? {};
  const treasure = none ? 'None' : types?.slice(0, MOST_TREASURE_LETTERS);
  return treasure ? { treasure } : {};
}

export function recoverTreasureTypes(campaign: RawCampaign): void {
  for (const creature of creaturesInPlay(campaign).map(Object))
    Object.assign(creature, treasureIn(creature.sourceText));
}
