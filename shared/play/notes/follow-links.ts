/** The runner calls this after every command, so that no way of renaming or deleting can forget the notes. */
import { type Patch, produceWithPatches } from 'immer';
import { nameSchema, notesSchema } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { counted } from '../../base/text/wording';
import type { SavedCampaign } from '../../model/campaign/campaign';
import { everyNote, type Note } from '../../model/campaign/notes';
import type { HexMap } from '../../model/map/hex-map';
import { type Spot, spotKey, type Target } from '../../model/world/spot';
import { followLink } from '../../rules/notes/follow-names';
import { withLinksRewritten } from '../../rules/notes/link-text';
import { nameOf } from '../../rules/notes/targets';
import type { CampaignEvent } from '../command';
import { spotsText, spotTitle } from './spot-title';

function differ<Item>(
  a: Record<string, Item>,
  b: Record<string, Item>,
  inWhat: (a: Item, b: Item) => boolean,
): boolean {
  if (a === b) return false;
  const hasChanged = ([id, old]: [string, Item]): boolean => {
    const item = b[id];
    return item === undefined || (item !== old && inWhat(old, item));
  };
  return Object.keys(a).length !== Object.keys(b).length || Object.entries(a).some(hasChanged);
}

const inName = (a: { name: string }, b: { name: string }): boolean => a.name !== b.name;

/** Quick, since nearly every command leaves the names alone. */
function haveNamesChanged(was: SavedCampaign, now: SavedCampaign): boolean {
  const inHexNames = (a: HexMap, b: HexMap): boolean =>
    a.numbering !== b.numbering ||
    a.orientation !== b.orientation ||
    a.milesPerHex !== b.milesPerHex ||
    // A map that grows may come to share a number with another.
    (a.grid !== b.grid && Object.keys(now.maps).length > 1);
  return (
    differ(was.people, now.people, inName) ||
    differ(was.sites, now.sites, inName) ||
    differ(was.tables, now.tables, inName) ||
    differ(was.threads, now.threads, (a, b) => a.text !== b.text) ||
    differ(was.creatures, now.creatures, (a, b) => inName(a, b) || a.plural !== b.plural) ||
    differ(was.maps, now.maps, (a, b) => inHexNames(a, b) || differ(a.places, b.places, inName))
  );
}

function isSecret({ people, maps, sites, threads }: SavedCampaign, target: Target): boolean {
  if (target.kind === 'person') return people[target.id]?.metAt === undefined;
  if (target.kind === 'thread') return !threads[target.id]?.isKnown;
  if (target.kind === 'place') return maps[target.mapId]?.places[target.id]?.secrecy !== 'known';
  if (target.kind === 'site') return sites[target.id]?.leftAt === undefined;
  return target.kind !== 'hex';
}

function sayWhatWasLinked(was: SavedCampaign, losses: [Target, Spot][], events: CampaignEvent[]): void {
  const [first, ...others] = new Map(losses.map(([target]) => [spotKey(target), target])).values();
  if (!first) return;
  const subject = `“${nameOf(was, first)}”${others.length > 0 ? ` and ${counted(others.length, 'other')} were` : ' was'}`;
  const spots = losses.map(([, spot]) => spot);
  const text = `${subject} linked from ${spotsText(was, spots)}.`;
  const said = events.find((event) => event.type === 'done');
  if (said) said.text += ` ${text}`;
  else events.push({ type: 'done', text: `${text} Undo mends the links.` });
}

const noteKey = ({ spot, field }: Note): string => `${spotKey(spot)} ${field}`;

export function followLinks<Saved extends SavedCampaign>(
  was: SavedCampaign,
  changed: Saved,
  events: CampaignEvent[],
): readonly [Saved, Patch[], Patch[]] {
  if (!haveNamesChanged(was, changed)) return [changed, [], []];
  // A note that the command brought with it, as an import does, already speaks of things as they now are.
  const older = new Set(everyNote(was).map(noteKey));
  const notes = everyNote(changed).filter((note) => older.has(noteKey(note)));
  const losses: [Target, Spot][] = [];

  function rewritten(some: Note[], now: SavedCampaign): readonly [Saved, Patch[], Patch[]] {
    losses.length = 0;
    return produceWithPatches(changed, (draft: SavedCampaign) => {
      for (const { spot, text, isTold, write } of some) {
        // What the players have been told must not learn a secret's new name. Threads that quoted each other would never settle.
        const keepsWords = (target: Target): boolean =>
          (isTold && isSecret(changed, target)) || (spot.kind === 'thread' && target.kind === 'thread');
        const followed = withLinksRewritten(text, (link) => {
          const { typed, lost } = followLink(link, was, now, keepsWords);
          if (lost) losses.push([lost, spot]);
          return typed;
        });
        if (followed === text) continue;
        if (!(spot.kind === 'reminder' ? nameSchema : notesSchema).safeParse(followed).success) {
          refuse(`A note that links to it would become too long. Shorten it first: ${spotTitle(was, spot)}.`);
        }
        write(draft, followed);
      }
    });
  }

  // A thread is named by its first words, which may themselves be a link, so threads are settled first.
  const ofThreads = notes.filter(({ spot }) => spot.kind === 'thread');
  const result = rewritten(notes, rewritten(ofThreads, changed)[0]);
  sayWhatWasLinked(was, losses, events);
  return result;
}
