import { type Hex, sameHex } from '../../base/hex/axial';
import { oldestFirst } from '../../base/oldest-first';
import type { Campaign } from '../../model/campaign/campaign';
import { nightEnds } from '../../model/journal/nights';
import type { NightFacts } from '../../model/journal/recap';
import { openThreads } from '../../model/story/story';
import type { NightsWay, Party } from '../../model/travel/travel-state';

/** The way that a party believes that it has come. A hex that both trails list would mark where it went astray. */
export function believedTrail({ trail, lost }: Party): Hex[] {
  const walked = [...trail, ...(lost?.believedTrail ?? [])];
  return walked.filter((each, index) => index === 0 || !sameHex(each, walked[index - 1] ?? each));
}

/** For when what it has walked so far is told elsewhere: in a night's end, or by the group that it has left. */
export function stepsSoFar(party: Party): number {
  return Math.max(0, believedTrail(party).length - 1);
}

/** Its own, and then those of any who have rejoined it. */
export function waysTonight(party: Party): NightsWay[] {
  const trail = believedTrail(party);
  const steps = trail.slice(Math.min(party.stepsRecapped ?? 0, trail.length - 1));
  const hexes = steps.length > 0 ? steps : [(party.lost?.believed ?? party.position).hex];
  const own = { partyId: party.id, ...(party.name && { groupName: party.name }), mapId: party.mapId, hexes };
  return [own, ...(party.joinedWays ?? [])].map((way) => ({ ...way, hexes: way.hexes.map(({ q, r }) => ({ q, r })) }));
}

/** Of the night in play. News goes by id, since the clock may stand still from one night into the next. */
export function factsTonight(campaign: Campaign): NightFacts {
  const { journal, parties, party, rumours, people } = campaign;
  const old = new Set(nightEnds(journal).flatMap(({ rumourIds, personIds }) => [...rumourIds, ...personIds]));
  const newIds = (records: { id: string }[]): string[] => records.flatMap(({ id }) => (old.has(id) ? [] : id));
  return {
    ways: [party, ...oldestFirst(parties).filter(({ id }) => id !== party.id)].flatMap(waysTonight),
    threadIds: openThreads(campaign).flatMap(({ id, isKnown }) => (isKnown ? id : [])),
    rumourIds: newIds(oldestFirst(rumours).filter(({ toldAt }) => toldAt !== null)),
    personIds: newIds(oldestFirst(people).filter(({ metAt }) => metAt !== undefined)),
  };
}
