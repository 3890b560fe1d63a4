import './nights.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { NightEntry } from '@shared/model/journal/entry';
import { nightName } from '@shared/views/journal/by-night';
import { nightNumbered, type RecapSection, recapOf } from '@shared/views/nights/recap';
import { recapToMarkdown } from '@shared/views/nights/recap-markdown';
import { RotateCcw } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { bridge } from '../../bridge';
import { ActionButton, ActionButtons, IconButton } from '../../components/action-button';
import { Checkbox } from '../../components/choice-controls';
import { CaptionedText, InlineField } from '../../components/inline-field';
import { exportFile } from '../../export-file';
import { attempt, run, useCampaignStore } from '../../store/campaign-store';
import { notify } from '../../store/notices';
import { END_NIGHT } from './night-actions';

const HINTS: Partial<Record<RecapSection['part'], string>> = {
  leads: 'Threads marked “Players know”',
  rumours: 'Rumours that you have told',
  people: 'People met on this night',
};

/** What a part holds back until the referee says that the players know it. */
const DISCLOSURES: Partial<
  Record<RecapSection['part'], { field: 'showsTrueNames' | 'showsLootAsWritten'; label: string; explanation: string }>
> = {
  met: {
    field: 'showsTrueNames',
    label: 'Name the creatures that had no label',
    explanation: 'Otherwise they are “foes” and “strangers”.',
  },
  won: {
    field: 'showsLootAsWritten',
    label: 'Give the loot as you wrote it',
    explanation: 'With its magic, its curses and its worth.',
  },
};

function PartField({ end, section }: { end: NightEntry; section: RecapSection }): ReactElement {
  const { part, heading, lines } = section;
  const edited = end.edits.parts?.[part];
  const disclosure = edited === undefined && lines.length > 0 && DISCLOSURES[part];
  const edit = (text: string | null) => ({ type: 'edit-recap' as const, entryId: end.id, parts: { [part]: text } });
  return (
    <div>
      <header className="row">
        <h3 className="grows">{heading}</h3>
        {edited !== undefined && (
          <IconButton label={`Drop your changes to “${heading}”`} icon={RotateCcw} does={edit(null)} />
        )}
      </header>
      <InlineField
        isMultiline
        label={heading}
        placeholder={HINTS[part] ?? 'Nothing'}
        value={edited ?? lines.join('\n')}
        onCommit={(text) => attempt(edit(text))}
      />
      {disclosure && (
        <Checkbox
          label={disclosure.label}
          explanation={disclosure.explanation}
          isChecked={end.edits[disclosure.field] ?? false}
          onChange={(isShown) => run({ type: 'edit-recap', entryId: end.id, [disclosure.field]: isShown })}
        />
      )}
    </div>
  );
}

/** Beside the recap's preview. */
export function RecapEditor({ campaign, number }: { campaign: Campaign; number: number }): ReactElement {
  const night = useMemo(() => nightNumbered(campaign, number), [campaign, number]);
  const recap = useMemo(() => recapOf(campaign, night), [campaign, night]);
  const { end } = night;
  /** An action keeps what is being typed just before it runs, and so this render's campaign may be behind. */
  function markdown(): string {
    const now = useCampaignStore.getState().open?.session.campaign ?? campaign;
    return recapToMarkdown(recapOf(now, nightNumbered(now, number)));
  }
  const actions: UiAction[] = [
    {
      id: 'copy-recap',
      label: 'Copy as Markdown',
      does() {
        bridge.copyText(markdown());
        notify({ tone: 'done', text: 'Copied the recap.' });
      },
    },
    {
      id: 'save-recap',
      label: 'Save as Markdown',
      does: () =>
        void exportFile({ suggestedName: `${campaign.name} recap ${number}`, kind: 'markdown', content: markdown() }),
    },
  ];
  useActions('Recap', actions);
  return (
    <aside className="pane is-side recap-editor" aria-label="Edit the recap">
      <div className="row">
        <ActionButtons actions={actions} />
      </div>
      {end ? (
        <>
          <CaptionedText
            label="Title"
            placeholder={nightName(night)}
            value={end.edits.title ?? ''}
            onCommit={(title) => attempt({ type: 'edit-recap', entryId: end.id, title })}
          />
          {recap.sections.map((section) => (
            <PartField key={`${end.id} ${section.part}`} end={end} section={section} />
          ))}
        </>
      ) : (
        <>
          <p className="muted">
            This night is still being played. End it, and you can put its recap in your own words.
          </p>
          <ActionButton action={END_NIGHT} />
        </>
      )}
    </aside>
  );
}
