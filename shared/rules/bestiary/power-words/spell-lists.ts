/** The campaign's spells that a caster's words name. */
import { capitalised, listed } from '../../../base/text/wording';
import { formOf, type Power, type SpellEntry } from '../../../model/powers/power';
import type { Passage } from './passages';
import { plainWords, type Wording } from './wording';

const SPELL_LIST =
  /^spells?\b|\band spells$|\bspells(?: \w+)?:|spell-like|\bmagic(?:al)? (?:powers|abilities)|(?<!unable to |cannot )\bcasts?\b/;

/** What others cast at it is no list of its own. */
export const isASpellList = ({ title, text }: Passage): boolean =>
  SPELL_LIST.test(plainWords(title) || text) &&
  !/\b(?:who|if an? [\w-]+|is|are) casts?\b|\bcasts? (?:on|at|upon) (?:it|them)\b|\bdamage from\b/.test(text);

/** Books spell the same spell "fire ball" and "fireball", "neutralise" and "neutralize". */
function signOf({ name }: SpellEntry): string {
  const letters = [...plainWords(name).replace(/[^\p{L}\d]/gu, '')].map((letter) =>
    /[sz]/.test(letter) ? '[sz]' : letter,
  );
  return String.raw`\b${letters.join("[ ,'-]{0,2}")}s?\b`;
}

type Cast = Omit<Power & { on: 'cast' }, 'id'>;

const SLOTS =
  /\b(\d|one|two|three|four)(?: ?[x×])? (?:random )?(?:(\d)(?:st|nd|rd|th)|(first|second|third|fourth|fifth))[ -]level/g;
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const COUNTS = ['one', 'two', 'three', 'four'];

/** "3 × 1st level, 2 × 2nd level" leaves the choice open, so it is made from the spells that are aimed at foes. */
function chosenIn(words: Wording, level: number, spells: readonly SpellEntry[]): Cast[] {
  const percent = words.takeNumber(/(\d+)%/) ?? 100;
  // Where some cast spells and it is not said how many, whether this one does is the referee's to say.
  if (words.has(/\b(?:leaders?|shamans?)\b/) || (percent >= 100 && words.has(/\b(?:some|may|chance)\b/))) return [];
  const some = percent < 100 && { chancePercent: percent };
  const casts: Cast[] = [];
  for (const [, ...slot] of words.text.matchAll(SLOTS)) {
    const [printed = '', figure, ordinal = ''] = slot;
    const spellLevel = Number(figure ?? ORDINALS.indexOf(ordinal) + 1);
    const count = COUNTS.indexOf(printed) + 1 || Number(printed);
    const fitting = spells.filter((spell) => {
      const { level: own, reach } = formOf(spell, 'basic');
      return own === spellLevel && (reach.who === 'foes' || reach.who === 'area');
    });
    const chosen = fitting.slice(0, count);
    for (const [index, { id, name }] of chosen.entries())
      casts.push({ name, on: 'cast', spellId: id, level, uses: Math.ceil((count - index) / chosen.length), ...some });
  }
  words.pass(SLOTS);
  return words.assume(casts, `which spells, so it has ${listed(casts.map(({ name }) => name.toLowerCase()))}`);
}

type Form = Omit<Power & { on: 'action' }, 'id'>;
const FORM =
  /(?<=[:.] )([\p{L} ]{3,40}): [^:]*?\bfor (?:up to )?(\d+) rounds[^:]*?\b(?:attacks|blows) \w+ (?:an )?(?:additional|extra) (\d+d\d+) damage/gu;

/** An item of the list that is no spell, but a shape in which it hits harder for a while. */
function formsIn({ text }: Wording, uses: number): Form[] {
  return [...text.matchAll(FORM)].map(([, name = '', amount = '', extraDice]) => ({
    name: capitalised(name),
    on: 'action',
    uses,
    isMagic: true,
    reach: { who: 'self' },
    effects: [
      {
        kind: 'condition',
        condition: 'enchanted',
        name: capitalised(name),
        lasts: { amount, unit: 'rounds' },
        traits: [{ kind: 'blows', extraDice }],
      },
    ],
  }));
}

/** What is said of an item of the list, and is none itself. */
const IS_A_DETAIL = /\d|\b(?:day|spells?|is|are|no|until|permanent|temporary)\b/;

export function castsIn(words: Wording, hitDice: number, spells: readonly SpellEntry[]): (Cast | Form)[] {
  const casterLevel = words.takeNumber(
    /\bas (?:an? )?(\d+)\w\w[ -]level|\bat (\d+)\w\w level|(?:caster |at |as (?:an? )?)level (\d+)/,
  );
  const level = Math.min(36, Math.max(1, casterLevel ?? Math.floor(hitDice)));
  const usualUses =
    words.takeNumber(
      /\beach\b[^.:;]{0,20}?(\d+) ?(?:times )?(?:per |a |\/)day|(\d+) ?(?:times )?(?:per |a |\/)day(?: each|:)/,
    ) ?? 1;
  const list = words.has(/cleric|priest|druid|shaman/) ? 'cleric' : 'mage';
  const separators = words.has(/;/) ? ';.' : ',.';
  const sameItem = `(?:(?! and )[^${separators}])*?`;
  const forms = formsIn(words, usualUses);
  let left = words.text.replace(FORM, (form) => '·'.repeat(form.length));
  // The longest first, so that "cure light wounds" is not also "light".
  const known = spells
    .filter((spell) => spell.list !== 'item')
    .sort((a, b) => b.name.length - a.name.length || Number(b.list === list) - Number(a.list === list));
  const casts = known.flatMap((spell) => {
    const sign = signOf(spell);
    const [at, times] = [left.search(new RegExp(sign)), left.match(new RegExp(sign, 'g'))?.length ?? 0];
    if (at < 0) return [];
    const isAtWill = new RegExp(`${sign}${sameItem}at will`).test(left);
    const stated = words.takeNumber(
      String.raw`${sign} \(?(?:[x×] ?(\d+)|(\d+) ?[x×)])|${sign}${sameItem}(\d+) ?(?:times )?(?:per |a |\/)day|(\d+) ?[x×] ?${sign}`,
    );
    left = left.replace(new RegExp(sign, 'g'), (name) => '·'.repeat(name.length));
    const cast: Cast = {
      name: spell.name,
      on: 'cast',
      spellId: spell.id,
      level,
      ...(!isAtWill && { uses: stated ?? times * usualUses }),
    };
    return { at, cast };
  });
  if (casts.length + forms.length === 0)
    return chosenIn(
      words,
      level,
      spells.filter((spell) => spell.list === list),
    );
  words.pass(/\d\w\w(?: level)?|level \d/);
  // Where items have sentences of their own, those that are not played are named, and need not be quoted too.
  const hasDetails = words.has(/day: [^:.]+: /);
  if (hasDetails) words.pass(/\d/);
  const [, items = ''] = /(?:\bcasts?\b(?:[^:]*:)?|\w:)(.*)/.exec(left) ?? [];
  const others = items
    .replace(/\([^)]*\)|^[^:·]*day:/g, '')
    .split(new RegExp(hasDetails ? '[.]' : `[${separators}]| and (?=[^,;]*$)`))
    .filter((item) => !(hasDetails && item.includes('·')))
    .map((item) => item.replace(/^.*level\W*|:.*|^\W*(?:and )?/g, '').trim())
    .filter((item) => /^\p{L}[^·]{2,40}$/u.test(item) && !IS_A_DETAIL.test(item));
  if (others.length > 0) words.guesses.push(`Not among the campaign’s spells: ${listed(others)}.`);
  return [...forms, ...casts.sort((a, b) => a.at - b.at).map(({ cast }) => cast)];
}
