import { answerPrompt, dispatch, openSession } from '@shared/play/campaign/session';
import { shownChecks } from '@shared/views/party/checks';
import { paperCharacter } from '@shared/views/print/character-sheet';
import { expect, it } from 'vitest';
import { character } from '../../support/sheets';
import { refusalOf, tinyCampaign } from '../../support/tiny-campaign';

const thief = (level = 3, changes = {}) =>
  character({ levels: { thief: level }, abilities: { dexterity: 14 }, ...changes });
const campaignOf = (ada = thief()) => tinyCampaign({ party: [ada], settings: { ruleSetId: 'bx' } });
const check = (kind, name, bonus = 0) => ({ type: 'roll-check', characterId: 'ada', kind, name, bonus }) as const;

function rolled(command, face: number, campaign = campaignOf()) {
  const { session } = dispatch(openSession(campaign).session, command, 'players');
  const [asked] = session.prompt.rolls;
  const answered = answerPrompt(session, { [asked.key]: face });
  return {
    asked,
    text: answered.events[0].text,
    journal: answered.session.campaign.journal.slice(campaign.journal.length),
  };
}

it.each([
  ['skill', 'Open locks', 0, 'd100', 25, 26],
  ['skill', 'Open locks', -10, 'd100', 15, 16],
  ['skill', 'Hear noise', 0, 'd6', 3, 4],
  ['ability', 'Dexterity', 0, 'd20', 14, 15],
  ['ability', 'Dexterity', 2, 'd20', 16, 17],
  ['save', 'Breath', 0, 'd20', 16, 15],
  ['save', 'Breath', 2, 'd20', 14, 13],
])(
  'a third-level B/X thief’s %s, %s at %i, is on %s: %i passes and %i fails',
  (kind, name, bonus, dice, passes, fails) => {
    const { asked, text, journal } = rolled(check(kind, name, bonus), passes);
    expect(asked).toMatchObject({ dice, roller: { id: 'ada', isPlayer: true } });
    expect(text).toContain(`success. Rolled ${passes}, needing ${passes} or`);
    expect(rolled(check(kind, name, bonus), fails).text).toContain('failure');
    expect(journal).toMatchObject(kind === 'save' ? [{ type: 'event', text }] : []);
  },
);

it('shows the working, and lets no percentage be certain', () => {
  expect(rolled(check('skill', 'Pick pockets', -10), 100, campaignOf(thief(14))).text).toBe(
    'Ada, Pick pockets: failure. Rolled 100, needing 99 or less (Skill 125, Modifier −10, 100 always fails −16).',
  );
});

it('counts what is on the character', () => {
  const traits = [
    { kind: 'modifier', to: 'saves', value: 2 },
    { kind: 'ability', ability: 'dexterity', value: -4 },
  ];
  const ada = thief(3, { conditions: [{ kind: 'enchanted', name: 'Omen', traits }] });
  const figures = shownChecks(campaignOf(ada), ada, { bonus: 0 }).flatMap(({ checks }) =>
    checks.map(({ label, figure }) => `${label} ${figure}`),
  );
  expect(figures).toEqual(expect.arrayContaining(['Breath 14', 'Dex 10', 'Hear noise 3 in 6']));
});

it('adds Wisdom to a B/X save against paralysis only when that is magic', () => {
  const campaign = campaignOf(thief(3, { abilities: { wisdom: 16 } }));
  const save = check('save', 'Paralysis');
  expect(rolled(save, 11, campaign).text).toContain('failure. Rolled 11, needing 13');
  expect(rolled({ ...save, isMagic: true }, 11, campaign).text).toContain('success. Rolled 11, needing 11');
});

it('refuses a skill that the class lacks', () => {
  const campaign = campaignOf(character({ levels: { fighter: 3 } }));
  expect(refusalOf(campaign, check('skill', 'Open locks'))).toBe('Ada has no skill called “Open locks”.');
});

it('prints the skills', () => {
  expect(paperCharacter(campaignOf(), 'bx', thief()).skills).toContainEqual({ label: 'Move silently', text: '30%' });
});
