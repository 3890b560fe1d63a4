import { type Hex, sameHex } from '../../base/hex/axial';
import { oldestFirst } from '../../base/oldest-first';
import type { Campaign } from '../../model/campaign/campaign';
import { nightEnds } from '../../model/journal/nights';
import type { NightFacts } from '../../model/journal/recap';
import { openThreads } from '../../model/story/story';
import type { Party } from '../../model/travel/travel-state';

/** The way that a party believes that it has come. A hex that both trails list would mark where it went astray. */
export function believedTrail({ trail, lost }: Party): Hex[] {
  const walked = [...trail, ...(lost?.believedTrail ?? [])];
  return walked.filter((each, index) => index === 0 || !sameHex(each, walked[index - 1] ?? each));
}

function wayTonight(party: Party): NightFacts['ways'][number] {
  const trail = believedTrail(party);
  const steps = trail.slice(Math.min(party.stepsRecapped ?? 0, trail.length - 1));
  const hexes = steps.length > 0 ? steps : [(party.lost?.believed ?? party.position).hex];
  return { partyId: party.id, mapId: party.mapId, hexes: hexes.map(({ q, r }) => ({ q, r })) };
}

/** Of the night in play. News goes by id, since the clock may stand still from one night into the next. */
export function factsTonight(campaign: Campaign): NightFacts {
  const { journal, parties, party, rumours, people } = campaign;
  const old = new Set(nightEnds(journal).flatMap(({ rumourIds, personIds }) => [...rumourIds, ...personIds]));
  const newIds = (records: { id: string }[]): string[] => records.flatMap(({ id }) => (old.has(id) ? [] : id));
  return {
    ways: [party, ...oldestFirst(parties).filter(({ id }) => id !== party.id)].map(wayTonight),
    threadIds: openThreads(campaign).flatMap(({ id, isKnown }) => (isKnown ? id : [])),
    rumourIds: newIds(oldestFirst(rumours).filter(({ toldAt }) => toldAt !== null)),
    personIds: newIds(oldestFirst(people).filter(({ metAt }) => metAt !== undefined)),
  };
}
