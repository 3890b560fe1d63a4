import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { campaignRulesChoice, choiceToRules } from '../../rule-sets/registry';
import { combatantById } from '../../rules/combat/combatants/combatants';
import { changeCharacter } from '../../rules/combat/combatants/sheets';
import { losesTurns } from '../../rules/combat/effects/conditions';
import { characterToCombatant, musterToFight } from '../../rules/combat/opening/muster';
import { doDeed } from '../../rules/combat/powers/do-deed';
import { membersAimedAt, proposeReach } from '../../rules/combat/powers/reach';
import { spellAsUse, stockLibrary } from '../../rules/combat/powers/usables';
import { isDown, memberOf, travellers } from '../../rules/party/roster';
import { playAndCopyOut } from '../combat/roster-link';
import { defineCommand } from '../command';
import { record } from '../journal/record';
import { checkNotFighting, storeCharacters } from './store-characters';

export const castingCommands = {
  /** Played by the engine, on a scratch fight that holds only the party. */
  'cast-on-party': defineCommand({
    label: 'cast a spell',
    input: z.object({ characterId: idSchema, preparedId: idSchema }),
    run(context, { characterId, preparedId }) {
      const { campaign, before, dice } = context;
      const caster = memberOf(before, characterId);
      const spell =
        caster.spells.find(({ id, isSpent }) => id === preparedId && !isSpent) ?? refuse('That spell is not ready.');
      checkNotFighting(before, caster);
      const party = travellers(before);
      const choice = campaignRulesChoice(before);
      const rules = choiceToRules(choice);
      const fight = musterToFight({
        rules: choice,
        combatants: party.map((each) => characterToCombatant(rules, each)),
        foesName: 'Nobody',
      });
      stockLibrary(fight, before);
      const scratch = { rules, fight, dice, log: [] };
      if (!party.includes(caster) || isDown(caster) || losesTurns(combatantById(fight, caster.id)))
        refuse(`${caster.name} is in no state to cast.`);
      const row = combatantById(fight, caster.id);
      const use = spellAsUse(scratch, row, { ...spell, preparedId });
      if (use?.deed.effects.some(({ kind }) => kind === 'supplies' || kind === 'raise' || kind === 'summons'))
        refuse(`${spell.name} is not played outside a fight. Apply it by hand.`);
      let on = '';
      const changed = playAndCopyOut(
        context,
        scratch,
        { minute: campaign.minute, round: 0, roundSeconds: rules.set.roundSeconds },
        () => {
          changeCharacter(row, ({ spells }) => ({
            spells: spells.map((each) => (each.id === preparedId ? { ...each, isSpent: true } : each)),
          }));
          if (!use || use.deed.effects.length === 0 || use.deed.reach.who === 'foes' || use.deed.reach.who === 'area')
            return;
          const targets = proposeReach(scratch, row, use);
          const aimed = membersAimedAt(scratch, row, use, { targetIds: targets.map(({ id }) => id) });
          if (aimed.length === 0) refuse(`Nobody needs ${spell.name}.`);
          if (targets.length > 0) on = ` on ${targets.map(({ name }) => name).join(', ')}`;
          doDeed(scratch, row, use, aimed);
        },
      );
      const text = `${caster.name} cast ${spell.name}${on}.`;
      record(campaign, { type: 'event', text });
      context.events.push({ type: 'announced', text });
      storeCharacters(context, changed);
    },
  }),
};
