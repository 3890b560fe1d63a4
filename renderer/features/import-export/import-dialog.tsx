import { ActionButton, IconButton, PlainButton } from '../../components/action-button';
import { CaptionedSelect, Checkbox, namesToOptions } from '../../components/choice-controls';
import './import.css';
import { scaleSchema } from '@shared/base/hex/region';
import { orRefusal, recordOf } from '@shared/base/refusal';
import { counted } from '@shared/base/text/wording';
import { type Amendments, corrected, itemKey, ticked, withAllTicked } from '@shared/exchange/importers/amendments';
import { isZip } from '@shared/exchange/importers/decode';
import { contentsText, partyText } from '@shared/exchange/importers/describe-import';
import {
  type ImportRequest,
  type Preview,
  previewToAdditions,
  readImport,
} from '@shared/exchange/importers/read-import';
import { AS_A_KEY } from '@shared/exchange/importers/sites/format';
import type { Campaign } from '@shared/model/campaign/campaign';
import { milesAtScale } from '@shared/model/map/hex-map';
import { type Additions, type ImportPlan, planImport, SAME_NAME_CHOICES } from '@shared/play/importing/plan-import';
import { rulesInUse } from '@shared/views/party/roster';
import { FileText, X } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import { isKey } from '../../actions/key-names';
import { DeskDialog } from '../../components/desk-dialog';
import { Problem } from '../../components/form';
import { Progress } from '../../components/meter';
import { attempt, useCampaign } from '../../store/campaign-store';
import { notify } from '../../store/notices';
import { show, showPlace, useView } from '../../store/view-store';
import { useWorker } from '../../workers/use-worker';
import { type Offered, offerFile, offerText, useKeyTarget, useOffered, useSiteInView } from './import-actions';
import { ImportDoubts, openDoubts } from './import-doubts';
import { ImportPreview } from './import-preview';
import { Questions } from './import-questions';
import type { Review } from './review';
import { RoutineNotes } from './routine-notes';
import { SiteChoice } from './site-preview';

/** Up to here a text is read between two keystrokes. A file can be packed, so its size says less. */
const MOST_LETTERS_READ_AT_ONCE = 50_000;
const MOST_BYTES_READ_AT_ONCE = 8_000;
const FIRST_SHOWN = 30;

const startWorker = (): Worker =>
  new Worker(new URL('../../workers/import-worker.ts', import.meta.url), { type: 'module' });

/** What the source holds, or as text why it is refused. Null while there is nothing to read, or it is being read. */
function usePreview(
  offered: Offered,
  { terrains, spells, settings }: Campaign,
  answers: Record<string, string>,
): { read: Preview | string | null; isReading: boolean } {
  const { content, fileName } = offered;
  const request = useMemo(
    (): ImportRequest => ({
      content,
      fileName,
      terrains: Object.values(terrains),
      spells: Object.values(spells),
      rules: rulesInUse({ settings }),
      answers,
    }),
    [content, fileName, terrains, spells, settings, answers],
  );
  const isLong =
    isZip(content) ||
    content.length > (typeof content === 'string' ? MOST_LETTERS_READ_AT_ONCE : MOST_BYTES_READ_AT_ONCE);
  const isBlank = fileName === null && String(content).trim() === '';
  const atOnce = useMemo(
    () => (isLong || isBlank ? null : orRefusal(() => readImport(request))),
    [isLong, isBlank, request],
  );
  const { report, problem } = useWorker<ImportRequest, Preview | string>(startWorker, isLong ? request : null);
  const read = atOnce ?? report ?? problem;
  // An answer or an edit has the source read again, and the preview must stay on screen meanwhile.
  const [last, setLast] = useState({ fileName, read });
  if (read !== null && read !== last.read) setLast({ fileName, read });
  return {
    read: read ?? (isLong && last.fileName === fileName ? last.read : null),
    isReading: isLong && read === null,
  };
}

type Choices = Partial<
  Pick<
    Additions,
    'sameNames' | 'linksBareNames' | 'movesParty' | 'keysMapId' | 'keysScale' | 'siteTarget' | 'siteInView'
  >
>;

function showWhatCame({
  tables: [table],
  creatures: [creature],
  spells: [spell],
  maps: [map],
  keys: [key],
  characters: [character],
  sites: [site],
  keysMapId,
  partysMap,
}: ImportPlan): void {
  if (site) showPlace(site.id, 'rooms');
  else if (map) show({ screen: 'travel', isEditingMap: !partysMap, mapId: map.id, hex: null });
  else if (key) show({ screen: 'travel', isEditingMap: true, mapId: keysMapId, hex: key.hex });
  else if (character) show({ screen: 'party', characterId: character.id });
  else if (table) show({ screen: 'tables', tableId: table.id });
  else if (creature) show({ screen: 'bestiary', bestiaryTab: 'creatures', creatureId: creature.id });
  else if (spell) show({ screen: 'bestiary', bestiaryTab: 'spells', spellId: spell.id });
}

/** `wanted` is a new object each time that a line is asked for. */
function SourcePane({ fileName, content, wanted }: Offered & { wanted: { line: number } | null }): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    const text = field.current;
    if (!text || !wanted) return;
    const lines = text.value.split('\n');
    const end = lines.slice(0, wanted.line).join('\n').length;
    // Taking the focus scrolls to the caret, but not to a selection.
    text.blur();
    text.setSelectionRange(end, end);
    text.focus();
    text.setSelectionRange(end - (lines[wanted.line - 1]?.length ?? 0), end);
  }, [wanted]);
  return (
    <>
      {fileName !== null && (
        <p className="row import-file">
          <FileText size={16} aria-hidden />
          <span className="grows clipped">{fileName}</span>
          <IconButton label="Put this file aside" icon={X} does={() => offerText('')} />
        </p>
      )}
      {typeof content === 'string' && (
        <textarea
          ref={field}
          aria-label="Text to import"
          // biome-ignore lint/a11y/noAutofocus: the dialog opens ready for a paste
          autoFocus
          data-is-edited
          placeholder="Paste a table, a stat block, characters, a key or a map here, or drop a file anywhere on the window."
          value={content}
          onChange={({ target }) => useOffered.setState({ content: target.value })}
        />
      )}
      <PlainButton label="Choose a file…" onClick={() => chooser.current?.click()} />
      <input
        ref={chooser}
        type="file"
        hidden
        aria-label="File to import"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) offerFile(file);
          target.value = '';
        }}
      />
    </>
  );
}

function KeyChoices({
  campaign,
  plan,
  onChange,
}: {
  campaign: Campaign;
  plan: ImportPlan;
  onChange(changes: Choices): void;
}): ReactElement {
  const map = recordOf(campaign.maps, plan.keysMapId, 'map');
  return (
    <>
      <CaptionedSelect
        label="The key is for"
        value={map.id}
        options={Object.values(campaign.maps).map(({ id, name }) => ({ id, label: name }))}
        onChange={(keysMapId) => onChange({ keysMapId })}
      />
      <CaptionedSelect
        label="Its numbers are of"
        value={plan.keysScale}
        options={scaleSchema.options.map((id) => ({ id, label: `${milesAtScale(map, id)}-mile hexes` }))}
        onChange={(keysScale) => onChange({ keysScale })}
      />
    </>
  );
}

export function ImportDialog(): ReactElement {
  const campaign = useCampaign();
  const typed = useOffered();
  const offered = useDeferredValue(typed);
  const { target } = useKeyTarget();
  const firstAnswers = target ? AS_A_KEY : {};
  const [answered, setAnswered] = useState({ about: offered.fileName, answers: firstAnswers });
  const [choices, setChoices] = useState<Choices>(() => {
    const { isEditingMap, mapId } = useView.getState();
    if (target) return { siteTarget: target };
    return isEditingMap && mapId && campaign.maps[mapId] ? { keysMapId: mapId } : useSiteInView.getState();
  });
  const [problem, setProblem] = useState<string | null>(null);
  const [amendments, setAmendments] = useState<Amendments>({});
  if (answered.about !== offered.fileName) {
    setAnswered({ about: offered.fileName, answers: firstAnswers });
    setAmendments({});
  }
  const { read, isReading } = usePreview(offered, campaign, answered.answers);
  const [wanted, setWanted] = useState<{ line: number } | null>(null);
  const [count, setCount] = useState(FIRST_SHOWN);
  const ready = useMemo(() => {
    if (read === null || typeof read === 'string') return null;
    const shown = corrected(read, amendments, Object.values(campaign.spells));
    const preview = ticked(read, shown, amendments);
    const additions = { ...previewToAdditions(preview), ...choices };
    const review: Review = {
      campaign,
      shown,
      plan: planImport(campaign, additions, count),
      amendmentOf: (kind, index) => amendments[itemKey(read, kind, index)] ?? {},
      amend(kind, index, changes) {
        const key = itemKey(read, kind, index);
        setAmendments((all) => ({ ...all, [key]: { ...all[key], ...changes } }));
      },
      showLine(line) {
        useOffered.setState({ content: read.text });
        setWanted({ line });
      },
    };
    const tickAll = (isTicked: boolean): void => setAmendments(withAllTicked(read, amendments, isTicked));
    return { preview, additions, review, plan: review.plan, doubts: openDoubts(review), tickAll };
  }, [campaign, read, choices, amendments, count]);
  const close = (): void => show({ dialog: null });

  // The key that sends the dialog may also commit a correction, so adding waits for the render that shows it.
  const [isSent, setIsSent] = useState(false);
  const layout = useRef<HTMLDivElement>(null);
  const send = (): void => setIsSent(true);
  function sendByKey(event: KeyboardEvent): void {
    if (!isKey(event, 'Mod+Enter')) return;
    // The screen that shows what came may have a use of its own for this key.
    event.stopPropagation();
    send();
  }
  useEffect(() => {
    if (!isSent || offered !== typed) return;
    setIsSent(false);
    const refused = layout.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (refused) refused.focus();
    else add();
  });

  function add(): void {
    if (!ready || isReading) return;
    const refusal = attempt({ type: 'import', ...ready.additions });
    setProblem(refusal);
    if (refusal) return;
    close();
    showWhatCame(ready.plan);
    const party = ready.plan.maps.length > 0 ? ` ${partyText(campaign, ready.plan)}` : '';
    notify({ tone: 'done', text: `Imported ${contentsText(ready.plan)}.${party} One undo takes it all back.` });
  }

  return (
    <DeskDialog label="Import" className="import-dialog" holdsWork={ready !== null} onClose={close}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears a key that is pressed in its fields */}
      <div ref={layout} className="import-layout" onKeyDown={sendByKey}>
        <div className="stack import-source">
          <h2>Import</h2>
          <SourcePane {...typed} wanted={wanted} />
          {ready && (
            <div className="stack import-choices">
              {ready.plan.clashes > 0 && (
                <CaptionedSelect
                  label="Where a name is taken"
                  value={ready.additions.sameNames}
                  options={namesToOptions(SAME_NAME_CHOICES)}
                  onChange={(sameNames) => setChoices({ ...choices, sameNames })}
                />
              )}
              {ready.preview.tables.some(({ treasure }) => !treasure) && (
                <Checkbox
                  label="A row such as “Wolves” is a meeting with them"
                  isChecked={ready.additions.linksBareNames}
                  onChange={(linksBareNames) => setChoices({ ...choices, linksBareNames })}
                />
              )}
              {Boolean(ready.preview.keys?.length) && (
                <KeyChoices
                  campaign={campaign}
                  plan={ready.plan}
                  onChange={(changes) => setChoices({ ...choices, ...changes })}
                />
              )}
              {ready.plan.sites.map((site) => (
                <SiteChoice
                  key="site"
                  {...{ campaign, site }}
                  onChange={(siteTarget) => setChoices({ ...choices, siteTarget })}
                />
              ))}
              <Questions
                questions={ready.preview.questions}
                onAnswer={(id, answer) => setAnswered({ ...answered, answers: { ...answered.answers, [id]: answer } })}
              />
            </div>
          )}
        </div>
        <div className="stack import-result">
          {ready ? (
            <>
              <p role="status">
                Read as {ready.preview.format}: <strong>{contentsText(ready.preview)}</strong>, with{' '}
                {ready.doubts.length > 0 ? counted(ready.doubts.length, 'doubt') : 'no doubts'}.
              </p>
              <div className="stack import-review">
                <ImportDoubts review={ready.review} doubts={ready.doubts} />
                <ImportPreview
                  review={ready.review}
                  count={count}
                  onShowMore={() => setCount(count * 4)}
                  onTickAll={ready.tickAll}
                />
              </div>
              <RoutineNotes notes={[...ready.preview.notes, ...ready.plan.notes]} />
            </>
          ) : (
            <div className="stack import-help">
              <Problem text={typeof read === 'string' ? `This cannot be imported. ${read}` : null} />
              <p>
                <strong>A site’s key:</strong> numbered rooms, such as “1. Guardroom. 6 ghouls…”, “Room 12:” or
                headings, with their levels, stat blocks and wandering table. Text that is boxed or marked “Read aloud:”
                is kept apart.
              </p>
              <p>
                <strong>Tables:</strong> pasted from a book or PDF, Markdown and Obsidian, workbooks and CSV, Foundry
                VTT, Hex Describe, Inspiration Pad.
              </p>
              <p>
                <strong>Creatures:</strong> stat blocks as the books print them, workbooks and CSV, JSON, Foundry
                actors, Obsidian statblocks.
              </p>
              <p>
                <strong>Characters:</strong> a line or a sheet for each, or a spreadsheet, such as “Odo, cleric 5, hp
                20, plate, shield, mace, STR 12 WIS 16”.
              </p>
              <p>
                <strong>Maps:</strong> Text Mapper and Worldographer.
              </p>
              <p>
                <strong>Hex keys:</strong> a line, a heading or a row for each hex, such as “0304 Drowned mill”.
              </p>
              <p>
                <strong>Packs</strong> from another Hexmarch campaign.
              </p>
            </div>
          )}
        </div>
        <footer className="row">
          <ActionButton
            look="primary"
            action={{
              label: 'Import',
              keys: ['Mod+Enter'],
              blockedBy: (isReading && 'It is still being read.') || (ready ? null : 'There is nothing to import yet.'),
              does: send,
            }}
          />
          <ActionButton look="quiet" action={{ label: 'Cancel', keys: ['Escape'], does: close }} />
          {ready && ready.plan.maps.length > 0 && (
            <Checkbox
              label={`Move the party to the new map${campaign.party.journey ? ', and call off its journey' : ''}`}
              isChecked={ready.plan.partysMap !== undefined}
              onChange={(movesParty) => setChoices({ ...choices, movesParty })}
            />
          )}
          {isReading && <Progress text="Reading…" />}
          <Problem text={problem} />
        </footer>
      </div>
    </DeskDialog>
  );
}
