import type { Campaign } from '../../model/campaign/campaign';
import type { Person } from '../../model/story/people';
import type { Band, Thread } from '../../model/story/story';
import { takeId } from '../command';

export function addBand(campaign: Campaign, who: Pick<Band, 'name' | 'creatureId' | 'count' | 'companions'>): Band {
  const id = takeId(campaign, 'band');
  const band: Band = { id, ...who, members: [], grudge: '', reaction: 0, lastMetAt: campaign.minute, lair: null };
  campaign.bands[id] = band;
  return band;
}

export function addThread(campaign: Campaign, text: string, lastDrawnAt: number | null): Thread {
  const id = takeId(campaign, 'thread');
  const thread: Thread = { id, text, isOpen: true, lastDrawnAt };
  campaign.threads[id] = thread;
  return thread;
}

export function addPerson(campaign: Campaign, who: Pick<Person, 'name'> & Partial<Omit<Person, 'id'>>): Person {
  const id = takeId(campaign, 'person');
  const person: Person = {
    id,
    isFaction: false,
    line: '',
    place: null,
    attitude: 'neutral',
    secretNotes: '',
    publicNotes: '',
    ...who,
  };
  campaign.people[id] = person;
  return person;
}
