import type { Campaign } from '../../model/campaign/campaign';
import type { RulesChoice } from '../../model/combat/fight';
import type { Character } from '../../model/party/character';
import { campaignRules, campaignRulesChoice } from '../../rule-sets/registry';
import { shownDefence } from '../../rules/combat/combatants/shown-defence';
import { numbersAtRest } from '../../rules/combat/opening/at-rest';
import { shownMovement } from '../../rules/combat/speech';
import { isReadyToLevel } from '../../rules/party/advancement';
import { careersOnOffer, describeCharacter } from '../../rules/party/careers';
import { everyone, isActive, isDown, roster } from '../../rules/party/roster';
import { fitToWatch, NIGHT_WATCHES, watchRota } from '../../rules/party/watches';
import { carried, mountOf, travelMovement, wagonOf } from '../../rules/travel/conveyance';
import { partyPace } from '../../rules/travel/day/pace';
import { encumbranceOnTheRoad } from '../../rules/travel/travel-rules';
import { rateText, speechOf } from '../speech';

/** As plain data, for an import that reads characters in a worker. */
export function rulesInUse(campaign: Pick<Campaign, 'settings'>): RulesChoice {
  return campaignRulesChoice(campaign);
}

export function classesToRoll(campaign: Campaign): { id: string; label: string }[] {
  return careersOnOffer(campaignRules(campaign)).map(({ id, career }) => ({ id, label: career.name }));
}

function paceText(campaign: Campaign): string {
  const { movement, setBy } = partyPace(campaign);
  if (movement === 0) return `${setBy ?? 'The party'} cannot move`;
  const rate = rateText(speechOf(campaign), movement);
  return setBy ? `MV ${rate}, set by ${setBy}` : `MV ${rate} on the road`;
}

/** In marching order, with the dead and the retired apart. */
export function shownParty(campaign: Campaign) {
  const all = everyone(campaign);
  return {
    active: all.filter(isActive),
    apart: all.filter((each) => !isActive(each)),
    newestId: all.at(-1)?.id ?? null,
    pace: paceText(campaign),
  };
}

function subtitle(campaign: Campaign, character: Character): string {
  const description = describeCharacter(character, campaignRules(campaign));
  if (!isActive(character)) return `${description} · ${character.isDead ? 'dead' : 'retired'}`;
  const conveyance = mountOf(campaign, character) ?? wagonOf(campaign, character);
  const notes = [
    description,
    isDown(character) && 'unconscious',
    character.fatigue > 0 && `fatigue ${character.fatigue}`,
    character.role === 'retainer' && 'retainer',
    conveyance && (character.role === 'animal' ? 'hitched' : 'riding'),
    carried(campaign).includes(character) && 'carried',
    character.pack && 'has the pack',
  ];
  return notes.filter(Boolean).join(' · ');
}

export function shownName(campaign: Campaign, character: Character) {
  return { details: subtitle(campaign, character), hasNewLevel: isReadyToLevel(character, campaignRules(campaign)) };
}

export function shownRoster(campaign: Campaign, characters: readonly Character[]) {
  const rules = campaignRules(campaign);
  const { movementOf } = encumbranceOnTheRoad(campaign);
  return {
    headings: [rules.set.attack.name ?? 'THAC0', rules.set.defence.name, 'MV'],
    rows: characters.map((character) => {
      const { thac0, defence } = numbersAtRest(character, rules);
      const figures = [
        thac0,
        shownDefence(rules, defence),
        shownMovement(rules.set.speech, travelMovement(campaign, character, movementOf)),
      ];
      return { character, figures, isOut: !character.isPresent || isDown(character) };
    }),
  };
}

export function shownRota(campaign: Campaign) {
  const able = fitToWatch(campaign);
  const rota = watchRota(campaign);
  return {
    hours: NIGHT_WATCHES,
    isSet: Boolean(rota),
    people: roster(campaign)
      .filter((each) => isActive(each) && each.role !== 'animal')
      .map((person) => ({ person, isAble: able.includes(person) })),
    unguarded: NIGHT_WATCHES.filter((_, watch) => rota?.[watch]?.length === 0),
  };
}
