import type { Campaign } from '@shared/model/campaign/campaign';
import type { Command } from '@shared/play/campaign/commands';
import { byId } from '@shared/play/campaign/new-campaign';
import { runUnattended } from '@shared/play/campaign/run-command';
import { withMembers } from '../../tests/support/parties';

export const ODD_NAMES = ['Zoë “Ðuong” <b>Ørsted</b> & Co', 'Ярослава Ἑκάτη'];
const KINDS = ['goblin', 'hobgoblin', 'wolf', 'ogre', 'bugbear', 'skeleton'];

function longName(start: string): string {
  return `${start} of the Nine Drowned Bells, Warden of the Salt Marches and Heir to Nothing`;
}

/** Twelve characters against sixty monsters of six kinds, all with long names: one fight not begun, and one over. */
export function withLargeFights(sample: Campaign): { campaign: Campaign; waitingId: string; finishedId: string } {
  const people = Object.values(sample.characters).filter(({ role }) => role === 'character');
  const characters = Array.from({ length: 12 }, (_, index) => ({
    ...people[index % people.length],
    id: `hero-${index}`,
    name: ODD_NAMES[index] ?? longName(`Champion ${index}`),
    order: index,
    hitPoints: 900,
    maxHitPoints: 900,
    pack: null,
  }));
  const monsters = KINDS.map((id) => {
    const creature = sample.creatures[id];
    return {
      ...creature,
      name: longName(creature.name),
      plural: longName(creature.plural),
      hitDice: { count: 9, bonus: 40 },
    };
  });
  let campaign = withMembers(
    { ...sample, creatures: { ...sample.creatures, ...byId(monsters) }, fights: {} },
    byId(characters),
  );
  const play = (command: Command): void => {
    campaign = runUnattended(campaign, command);
  };
  const [finishedId, waitingId] = ['The long day', 'The day after'].map((title) => {
    play({ type: 'open-fight', name: longName(title), creatureId: KINDS[0], count: 10, distanceYards: 10 });
    const fightId = Object.keys(campaign.fights).at(-1) ?? '';
    for (const creatureId of KINDS.slice(1))
      play({ type: 'add-creatures', fightId, creatureId, count: 10, sideId: 'foes', positionYards: 10 });
    return fightId;
  });
  for (let round = 0; round < 30; round++) play({ type: 'play-round', fightId: finishedId });
  play({ type: 'end-fight', fightId: finishedId });
  const loot = `${'A silver-chased drinking horn, '.repeat(30)}and the last thing found`;
  play({
    type: 'share-spoils',
    fightId: finishedId,
    experience: 24_000,
    characterIds: characters.map(({ id }) => id),
    loot,
    minutes: 0,
  });
  return { campaign, waitingId, finishedId };
}
