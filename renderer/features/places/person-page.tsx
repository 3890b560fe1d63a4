import { capitalised } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Person } from '@shared/model/story/people';
import { ATTITUDES } from '@shared/model/story/people';
import { NOWHERE_NAME, pageOf, shownPerson } from '@shared/views/story/people';
import { MapPin, MessageCircle, Swords, User, Users } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton, ActionButtons, ActionMenu } from '../../components/action-button';
import { Backlinks } from '../../components/backlinks';
import { Captioned, CaptionedSegments, Checkbox, idsToOptions } from '../../components/choice-controls';
import { StatLine } from '../../components/figures';
import { InlineField } from '../../components/inline-field';
import { LiveNote } from '../../components/live-note';
import { SearchSelect } from '../../components/search-select';
import { notifyIfRefused } from '../../store/notices';
import { show, showPlace } from '../../store/view-store';
import { editPerson, PlaceSelect } from './person-fields';

interface Props {
  campaign: Campaign;
  person: Person;
}

/** No id has a star in it. */
const NONE = '*';

function StatBlock({ campaign, person }: Props): ReactElement {
  const { creatures } = campaign;
  const { id: personId, bandId, creatureId = NONE } = person;
  const { stats, isSlain, isWounded, grudge } = shownPerson(campaign, person);
  const options = useMemo(
    () => [
      { id: NONE, label: 'None' },
      ...Object.values(creatures)
        .map(({ id, name, plural }) => ({ id, label: capitalised(name), otherName: plural }))
        .sort((a, b) => a.label.localeCompare(b.label)),
    ],
    [creatures],
  );
  const actions: UiAction[] = [];
  if (stats && !isSlain)
    actions.push(
      { id: 'meet-person', label: 'Meet', icon: MessageCircle, keys: ['e'], does: { type: 'meet-person', personId } },
      { id: 'fight-person', label: 'Fight', icon: Swords, keys: ['f'], does: { type: 'fight-person', personId } },
    );
  if (bandId && isWounded) actions.push({ id: 'heal-person', label: 'Heal', does: { type: 'heal-band', bandId } });
  if (stats && !isSlain && !person.isFaction)
    actions.push({ id: 'slay-person', label: 'Mark slain', does: { type: 'slay-person', personId } });
  if (bandId && isSlain)
    actions.push({
      id: 'raise-person',
      label: 'Bring back',
      does: { type: 'edit-band', bandId, changes: { count: 1 } },
    });
  useActions('Stat block', actions);
  const marks = [isSlain && 'Slain.', isWounded && 'Wounded.', !isSlain && grudge].filter(Boolean).join(' ');
  return (
    <section className="stack" aria-label="Stat block">
      <Captioned caption="Stat block">
        <SearchSelect
          label="Stat block"
          value={stats ? creatureId : NONE}
          options={options}
          onChange={(id) => notifyIfRefused(editPerson(person, { creatureId: id === NONE ? null : id }))}
        />
      </Captioned>
      {stats ? (
        <StatLine {...stats} />
      ) : (
        <small>With one from the bestiary, they can be met on a card, or fought.</small>
      )}
      {marks && <p className="problem-text">{marks}</p>}
      <div className="row wraps">
        <ActionButtons actions={actions} />
      </div>
    </section>
  );
}

export function PersonPage({ campaign, person }: Props): ReactElement {
  const { id: personId, name, isFaction } = person;
  const { placeName, met } = shownPerson(campaign, person);
  const Icon = isFaction ? Users : User;
  const toPlace: UiAction = {
    id: 'open-their-place',
    label: placeName ?? NOWHERE_NAME,
    icon: MapPin,
    keys: ['o'],
    does: () => showPlace(pageOf(campaign, person), 'notes'),
  };
  const more: UiAction[] = [
    {
      id: 'turn-faction',
      label: isFaction ? 'Make this one person' : 'Make this a faction',
      does: () => editPerson(person, { isFaction: !isFaction }),
    },
    { id: 'delete-person', label: `Delete ${name}`, keys: ['Delete'], does: { type: 'delete-person', personId } },
  ];
  useActions('Person', [{ ...toPlace, label: 'Open the page of their place' }, ...more]);
  return (
    <article className="place-page" aria-label={name}>
      <header className="row">
        <Icon size={22} strokeWidth={1.4} aria-hidden />
        <InlineField
          className="grows is-quiet is-title"
          label="Name"
          value={name}
          onCommit={(typed) => {
            // A new name moves them in the list, and they have to stay open.
            show({ personId });
            return editPerson(person, { name: typed });
          }}
        />
        <ActionButton look="quiet" action={toPlace} />
        <ActionMenu label={`More for ${name}`} actions={more} />
      </header>
      <div className="pane place-notes">
        <div className="place-column">
          <Captioned caption="In a line, for you alone">
            <LiveNote
              className="prose"
              label="In a line"
              isOneLine
              placeholder={isFaction ? 'Who they are, and what they are after.' : 'Their trade, and how to play them.'}
              value={person.line}
              onCommit={(line) => editPerson(person, { line })}
            />
          </Captioned>
          <Captioned caption="Secrets, for you alone">
            <LiveNote
              className="prose is-roomy"
              label="Secret notes"
              placeholder="What they want, what they know and what they hide."
              value={person.secretNotes}
              onCommit={(secretNotes) => editPerson(person, { secretNotes })}
            />
          </Captioned>
          <Captioned caption="What the players know, once they have met">
            <LiveNote
              className="prose is-roomy"
              label="Public notes"
              placeholder="What anyone could tell them."
              value={person.publicNotes}
              onCommit={(publicNotes) => editPerson(person, { publicNotes })}
            />
          </Captioned>
          <Backlinks to={{ kind: 'person', id: personId }} />
        </div>
        <div className="place-column">
          <CaptionedSegments
            label="Toward the party"
            value={person.attitude}
            options={idsToOptions(ATTITUDES)}
            onChange={(attitude) => editPerson(person, { attitude })}
          />
          <Checkbox label={met ?? 'Met'} isChecked={met !== null} onChange={(isMet) => editPerson(person, { isMet })} />
          <Captioned caption="Place">
            <PlaceSelect campaign={campaign} place={person.place} onChange={(place) => editPerson(person, { place })} />
          </Captioned>
          <StatBlock campaign={campaign} person={person} />
        </div>
      </div>
    </article>
  );
}
