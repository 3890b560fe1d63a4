import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign/campaign';
import type { Fight } from '../../model/combat/fight';
import type { Person } from '../../model/story/people';
import type { Band } from '../../model/story/story';
import { fatesOf } from '../../rules/combat/combatants/fates';
import { closeRanks, foeRowsOf } from '../../rules/story/bands';
import { bandOf } from '../../rules/story/people';
import { addBand } from './add-to-story';

/** One person is a band of one, so that wounds, a grudge and death last. */
export function ownBand(campaign: Campaign, person: Person): Band {
  const { name } = person;
  const creature = campaign.creatures[person.creatureId ?? ''] ?? refuse(`Give ${name} a stat block first.`);
  const band = bandOf(campaign, person) ?? addBand(campaign, { name, creatureId: creature.id, count: 1 });
  person.bandId = band.id;
  return band;
}

export function slayPerson(campaign: Campaign, person: Person): void {
  if (person.isFaction) refuse('A faction cannot be slain.');
  const band = ownBand(campaign, person);
  band.count = 0;
  closeRanks(band);
}

/** A fight cannot tell one goblin of twelve from the rest, unless none of them is left. */
export function markOneOfMany(campaign: Campaign, personId: string, fight: Fight): void {
  const person = campaign.people[personId];
  if (!person?.creatureId || person.isFaction || bandOf(campaign, person) || !campaign.creatures[person.creatureId])
    return;
  const fates = fatesOf(foeRowsOf(fight, person.creatureId));
  if (fates.length > 0 && fates.every((fate) => fate === 'dead')) slayPerson(campaign, person);
}
