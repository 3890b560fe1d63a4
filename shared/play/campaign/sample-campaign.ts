import { seedToState } from '../../base/dice/generator';
import { neighbours } from '../../base/hex/axial';
import { oldestFirst } from '../../base/oldest-first';
import { type Campaign, seenBy, withPartyAlone } from '../../model/campaign/campaign';
import type { Content, Sample } from '../../model/campaign/content';
import { PARTY_SIDE } from '../../model/combat/fight';
import { liftFog, setFog } from '../../model/map/fog';
import type { HexMap } from '../../model/map/hex-map';
import { newParty } from '../../model/travel/travel-state';
import { TREASURE_EXPERIENCE_ID } from '../../rules/combat/house-rules/options';
import { tollOf } from '../combat/journal-fight';
import type { Command } from './commands';
import { byId, type CampaignChoices, newCampaign } from './new-campaign';
import { runUnattended } from './run-command';

const MOST_ROUNDS = 30;
const MOST_TRIES = 100;

/** Plays yesterday's fight with one seed after another, until the party comes through it whole. */
function afterLastFight(start: Campaign, { lastFight }: Sample): Campaign {
  for (let seed = 1; seed <= MOST_TRIES; seed++) {
    const seeded = { ...start, generator: seedToState(seed) };
    let campaign = runUnattended(seeded, { type: 'open-fight', ...lastFight, distanceYards: 40 });
    const [fightId = ''] = Object.keys(campaign.fights);
    for (let round = 0; round < MOST_ROUNDS && !campaign.fights[fightId]?.state.outcome; round++) {
      campaign = runUnattended(campaign, { type: 'play-round', fightId });
    }
    const fight = campaign.fights[fightId]?.state;
    if (fight?.outcome?.winnerSideId === PARTY_SIDE && tollOf(fight).fallen.length === 0) return campaign;
  }
  throw new Error('The sample party cannot win its first fight.');
}

/** The party has heard of the roads and the well-known places, and has seen the country around its start. */
function asFirstKnown({ map, start }: Sample): HexMap {
  const known = { ...map, fog: [] };
  const roads = Object.values(map.paths).flatMap(({ kind, hexes }) => (kind === 'road' ? hexes : []));
  const places = Object.values(map.places).flatMap(({ secrecy, hex }) => (secrecy === 'known' ? hex : []));
  const nearby = neighbours(start).flatMap(neighbours);
  setFog(
    known,
    [...roads, ...places, ...nearby].flatMap((hex) => [hex, ...neighbours(hex)]),
    'seen',
  );
  liftFog(known, start);
  return known;
}

function withThread(campaign: Campaign, { text, isKnown, clock }: Sample['threads'][number]): Campaign {
  const added = runUnattended(campaign, { type: 'add-thread', text });
  const threadId = oldestFirst(added.threads).at(-1)?.id ?? '';
  const told = runUnattended(added, { type: 'edit-thread', threadId, changes: { isKnown } });
  return clock ? runUnattended(told, { type: 'set-clock', threadId, ...clock }) : told;
}

/** A campaign on its second morning: one fight behind it, and a journey ordered. */
export function sampleCampaign(choices: CampaignChoices, content: Content, sample: Sample): Campaign {
  const empty = newCampaign(
    { ...choices, name: sample.name },
    { ...content, tables: [...content.tables, ...sample.tables] },
  );
  const { start, destination } = sample;
  const map = asFirstKnown(sample);
  const firstDay = withPartyAlone(
    {
      ...empty,
      maps: byId([map]),
      characters: byId(sample.characters),
      sites: byId([sample.site]),
      people: byId(sample.people),
      rumours: byId(sample.rumours),
    },
    {
      ...newParty(empty.party.id, map.id, start),
      memberIds: sample.characters.map(({ id }) => id),
      rations: sample.rations,
    },
  );
  const night: Command[] = [
    { type: 'switch-checks', areOn: false, until: 'dawn' },
    { type: 'change-travel', rollsWeather: false },
    { type: 'travel', until: 'dawn' },
    { type: 'change-travel', rollsWeather: true },
    // Its hoards are what its party is after, whichever game is played.
    { type: 'set-rule-option', ruleSetId: empty.settings.ruleSetId, optionId: TREASURE_EXPERIENCE_ID, isOn: true },
    { type: 'write-note', text: sample.opening },
    { type: 'set-destination', hex: destination, scale: 'local' },
  ];
  const morning = night.reduce(runUnattended, afterLastFight(firstDay, sample));
  return seenBy({ ...sample.threads.reduce(withThread, morning), generator: empty.generator });
}
