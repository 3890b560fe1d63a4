/** Keeps each link leading where it led, as things are named, renamed and deleted. Prose is left alone. */
import { asListed } from '../../model/bestiary/creature';
import { spotKey, type Target } from '../../model/world/spot';
import { namesIn } from '../tables/names';
import { creatureNamed } from '../tables/row-text';
import { linkText, type WrittenLink } from './link-text';
import { isSameTarget, type Linkable, linkTo, looseName, nameOf, targetOf } from './targets';

/** "2d4 ghouls" becomes "2d4 wights". Null when it has not been renamed. */
function creatureWordsNow({ words }: WrittenLink, id: string, was: Linkable, now: Linkable): string | null {
  const [old, creature] = [was.creatures[id], now.creatures[id]];
  if (!old || !creature || (old.name === creature.name && old.plural === creature.plural)) return null;
  const part = creatureNamed(words, namesIn(was));
  const number = part?.kind === 'creature' ? part.number : null;
  const isOne = number ? number === '1' : looseName(words) === looseName(asListed(old).name);
  const name = asListed(creature)[isOne ? 'name' : 'plural'];
  return number ? `${number} ${name}` : name;
}

function wordsNow(link: WrittenLink, target: Target, was: Linkable, now: Linkable): string {
  if (target.kind === 'creature') return creatureWordsNow(link, target.id, was, now) ?? link.words;
  const [old = '', name = ''] = [nameOf(was, target), nameOf(now, target)];
  // "[the reeve|person 12]" is the referee's own wording.
  const isOwnWording = link.key !== undefined && looseName(link.words) !== looseName(old);
  if (old === name || isOwnWording) return link.words;
  return target.kind === 'hex' && !/hex/i.test(link.words) ? name.replace(/^hex /, '') : name;
}

/** What takes over the links to something that is gone: a new one of its kind and name, or the site that outlasts a place. */
function heirTo({ words }: WrittenLink, key: string, was: Linkable, now: Linkable): Target | undefined {
  const heir = targetOf(now, { words, isInBraces: key.startsWith('creature ') });
  if (!heir) return undefined;
  const place = heir.kind === 'site' && was.sites[heir.id]?.place;
  if (place && spotKey({ kind: 'place', mapId: place.mapId, id: place.placeId }) === key) return heir;
  return key.startsWith(`${heir.kind} `) && nameOf(was, heir) === undefined ? heir : undefined;
}

export interface Followed {
  typed: string;
  /** What it led to, when that has just been deleted. */
  lost?: Target;
}

export function followLink(
  link: WrittenLink,
  was: Linkable,
  now: Linkable,
  keepsWords: (target: Target) => boolean,
): Followed {
  const target = targetOf(was, link);
  const key = target ? spotKey(target) : link.key;
  if (!key) return link;
  const meant = targetOf(now, link);
  // A creature's name passes between a built-in and the referee's own, and its links go with the name.
  const staysWithName = target?.kind === 'creature' && meant?.kind === 'creature';

  if (!target || nameOf(now, target) === undefined) {
    if (staysWithName) return link;
    const heir = heirTo(link, key, was, now);
    if (heir) return { typed: linkTo(now, heir, link.words) };
    // With its key, it cannot pass to a namesake, and is known to be dead.
    return target ? { typed: linkText(link.words, key), lost: target } : link;
  }
  const words = keepsWords(target) ? link.words : wordsNow(link, target, was, now);
  const isWhole = words === link.words && (staysWithName || isSameTarget(meant, target));
  return isWhole ? link : { typed: linkTo(now, target, words) };
}
