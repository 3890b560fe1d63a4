/** The way into a room, and how wide it is. */
import type { Room } from '../../../model/sites/site';

const DOOR = '(?:door|doors|gate|grate|portcullis)';
const STATES = { locked: 'locked|barred|bolted', stuck: 'stuck|jammed|swollen|rusted shut' };
/** Such a door is a way on, and not the way in. */
const LEADS_ON =
  /\b(?:leads?|leading|opens? (?:on)?to|(?<!door )to (?:room |area |#)?\d|door to (?:room |area |#)?\d)/i;
const IS_HIDDEN =
  /\b(?:(?:entered|reached|accessible|found) (?:only )?(?:by|through|via)|behind) (?:an? |the )?(?:secret|concealed|hidden) door|^door: secret|\b(?:entrance|way in) is (?:a )?(?:secret|concealed|hidden)/i;

const SIGNS = (['locked', 'stuck'] as const).map((state) => {
  const words = STATES[state];
  const sign = String.raw`(?<!not |un)\b(?:${words}),? (?:[\w-]+ ){0,2}${DOOR}\b|\b${DOOR}(?: (?!not\b)[\w-]+){0,3}?(?: is| are|:|,)? \(?(?:${words})\b(?! (?:chest|box|coffer))|^(?:${words})\.?$`;
  return [state, new RegExp(sign, 'i')] as const;
});

export function doorIn(sentences: readonly string[]): Room['door'] {
  if (sentences.some((sentence) => IS_HIDDEN.test(sentence))) return 'secret';
  const ways = sentences.filter((sentence) => !LEADS_ON.test(sentence));
  return SIGNS.find(([, sign]) => ways.some((sentence) => sign.test(sentence)))?.[0];
}

const WAY = '(?:corridor|passage(?:way)?|tunnel|hall(?:way)?|bridge|ledge|stair(?:s|way|case)?|gallery|crawlway|room)';
const FEET = String.raw`(\d{1,3}|five|ten)[ -]?(?:['’′]|ft\.?|feet|foot)[ -]wide`;
const WIDTH = new RegExp(
  String.raw`\b${FEET},? (?:\w+ )?${WAY}\b|\b${WAY}(?:,| is| are)? \(?(?:only |just |barely )?${FEET}|^${FEET}`,
  'i',
);

export function widthIn(sentences: readonly string[]): number | undefined {
  const [feet] = sentences.flatMap((sentence) =>
    LEADS_ON.test(sentence) ? [] : (WIDTH.exec(sentence)?.slice(1).find(Boolean) ?? []),
  );
  return ({ five: 5, ten: 10 }[feet?.toLowerCase() ?? ''] ?? Number(feet)) || undefined;
}
