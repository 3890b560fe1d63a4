import { orRefusal } from '@shared/base/refusal';
import { capitalised, rangeText } from '@shared/base/text/wording';
import { amendedCreature, rulesOfPreview } from '@shared/exchange/importers/amendments';
import { FIGURES } from '@shared/exchange/importers/creatures/figure-doubt';
import { FIGURE_TEXT, withFigure } from '@shared/exchange/importers/creatures/figure-text';
import { doubtsOf, type ImportDoubt } from '@shared/exchange/importers/doubts';
import type { CreatureDraft } from '@shared/exchange/importers/reading';
import { roughRange } from '@shared/exchange/importers/tables/roll-cells';
import type { ImportNote } from '@shared/play/importing/import-note';
import { readingSentence } from '@shared/views/powers/offers';
import { speechOf } from '@shared/views/speech';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { PlainButton } from '../../components/action-button';
import { InlineField } from '../../components/inline-field';
import { useCampaign } from '../../store/campaign-store';
import type { Review } from './review';

const FIRST_SHOWN = 20;
const LONGEST_SOURCE = 400;

interface RowProps {
  review: Review;
  subject: string;
  line: number | null;
  source: string;
  why: string;
  isAnswered?: boolean;
  children?: ReactNode;
}

/** The source on the left, and on the right what was made of it, ready to be typed over. */
function DoubtRow({ review, subject, line, source, why, isAnswered, children }: RowProps): ReactElement {
  return (
    <li className="import-doubt" aria-label={subject} data-is-answered={isAnswered}>
      <header className="row">
        <strong>{subject}</strong>
        <span className="grows">{why}</span>
        {line !== null && <PlainButton label={`Line ${line}`} look="quiet" onClick={() => review.showLine(line)} />}
      </header>
      {(source || children) && <q>{source.length > LONGEST_SOURCE ? `${source.slice(0, LONGEST_SOURCE)}…` : source}</q>}
      {children && <div className="stack">{children}</div>}
    </li>
  );
}

type Props<Kind> = { review: Review; draft: CreatureDraft; doubt: Extract<ImportDoubt, { kind: Kind }> };

function FigureDoubt({ review, draft: { creature, line }, doubt }: Props<'figure'>): ReactElement {
  const { index, figure, printed, why } = doubt;
  const { figures } = review.amendmentOf('creatures', index);
  const rules = rulesOfPreview(review.shown);
  const { write, hint } = FIGURE_TEXT[figure];
  const subject = `${capitalised(creature.name)}: ${FIGURES[figure].label}`;
  function correct(typed: string): string | null {
    const refusal = orRefusal(() => withFigure(creature, figure, typed, rules));
    if (typeof refusal === 'string') return refusal;
    review.amend('creatures', index, { figures: { ...figures, [figure]: typed } });
    return null;
  }
  return (
    <DoubtRow {...{ review, subject, line, why }} source={printed} isAnswered={figures?.[figure] !== undefined}>
      <div className="row">
        <InlineField className="grows" label={subject} value={write(creature, rules)} onCommit={correct} />
        {hint && <small>{hint(rules)}</small>}
      </div>
    </DoubtRow>
  );
}

function PowerDoubt({ review, draft, doubt }: Props<'power' | 'unplayed'>): ReactElement {
  const voice = speechOf(useCampaign());
  const amendment = review.amendmentOf('creatures', doubt.index);
  const reading = doubt.kind === 'power' ? doubt.reading : null;
  const name = doubt.kind === 'power' ? (doubt.reading.powers[0]?.name ?? 'Power') : doubt.doubt.name;
  const subject = `${capitalised(draft.creature.name)}: ${name}`;
  const amend = (changes: typeof amendment): void => review.amend('creatures', doubt.index, changes);
  function reword(typed: string): string | null {
    const { powers } = amendedCreature(
      draft,
      { words: { [name]: typed } },
      rulesOfPreview(review.shown),
      Object.values(review.campaign.spells),
    );
    if (typed && !powers.some(({ words }) => words.includes(typed)))
      return 'No power can be read from that. You can build it in the bestiary afterwards.';
    amend({ words: { ...amendment.words, [name]: typed } });
    return null;
  }
  const setAside = (): void =>
    doubt.kind === 'power'
      ? amend({ powersLeftOut: [...(amendment.powersLeftOut ?? []), doubt.reading.words] })
      : amend({ settled: [...(amendment.settled ?? []), doubt.doubt.id] });
  return (
    <DoubtRow
      {...{ review, subject, line: draft.line }}
      source={doubt.kind === 'power' ? doubt.reading.words : doubt.doubt.words}
      why={reading ? reading.caveats.join(' ') : 'No power plays this.'}
    >
      {reading && <p>{readingSentence(reading, voice)}</p>}
      <div className="row">
        <InlineField
          className="grows"
          label={`${subject}, in your words`}
          placeholder="Say it, as in “save vs poison or 2d6 damage”"
          value={amendment.words?.[name] ?? ''}
          onCommit={(typed) => reword(typed.trim())}
        />
        <PlainButton label={reading ? 'Leave it out' : 'Does not matter'} look="quiet" onClick={setAside} />
      </div>
    </DoubtRow>
  );
}

function CharacterDoubt({ review, doubt: { index, doubt } }: Omit<Props<'character'>, 'draft'>): ReactElement {
  const { key, line, printed, reading, why, offer, isAnswered = false } = doubt;
  const subject = `${review.shown.characters?.[index]?.character.name}: ${doubt.subject}`;
  function correct(typed: string): null {
    const { phrases } = review.amendmentOf('characters', index);
    review.amend('characters', index, { phrases: { ...phrases, [key]: typed.trim() } });
    return null;
  }
  return (
    <DoubtRow {...{ review, subject, line, isAnswered }} why={isAnswered ? 'Corrected.' : why} source={printed}>
      <div className="row">
        <InlineField className="grows" label={subject} value={reading} onCommit={correct} />
        {offer && <PlainButton label={offer.label} look="quiet" onClick={() => correct(offer.typed)} />}
      </div>
    </DoubtRow>
  );
}

function NoteDoubt({ review, note, lines }: { review: Review; note: ImportNote; lines: string[] }): ReactElement {
  const index = review.shown.tables.findIndex(({ name }) => name === note.table);
  const at = note.row ?? -1;
  const row = review.shown.tables[index]?.rows[at];
  const { rows } = review.amendmentOf('tables', index);
  function change(changes: Partial<typeof row>): null {
    if (row) review.amend('tables', index, { rows: { ...rows, [at]: { ...row, ...changes } } });
    return null;
  }
  function changeRoll(typed: string): string | null {
    const range = roughRange(typed.trim());
    return range ? change({ min: range.min, max: range.max }) : 'Write it as “4” or “4-6”.';
  }
  const source = lines[(note.line ?? 0) - 1] ?? '';
  return (
    <DoubtRow
      {...{ review, source }}
      subject={note.table ?? ''}
      line={note.line}
      why={note.text}
      isAnswered={Boolean(rows?.[at])}
    >
      {row && (
        <div className="row">
          <InlineField className="import-roll" label="Roll" value={rangeText(row.min, row.max)} onCommit={changeRoll} />
          <InlineField className="grows" label="Result" value={row.text} onCommit={(text) => change({ text })} />
        </div>
      )}
    </DoubtRow>
  );
}

function keyOf(doubt: ImportDoubt, place: number): string {
  if (doubt.kind === 'note') return `${doubt.note.line} ${doubt.note.table} ${doubt.note.row ?? place}`;
  if (doubt.kind === 'character') return `character ${place} ${doubt.doubt.key}`;
  const about = doubt.kind === 'figure' ? doubt.figure : doubt.kind === 'power' ? doubt.reading.words : doubt.doubt.id;
  return `${doubt.kind} ${doubt.index} ${about}`;
}

function DoubtList({
  review,
  title,
  doubts,
}: {
  review: Review;
  title: string;
  doubts: ImportDoubt[];
}): ReactElement | null {
  const [count, setCount] = useState(FIRST_SHOWN);
  const { text, creatures } = review.shown;
  const lines = useMemo(() => text.split('\n'), [text]);
  if (doubts.length === 0) return null;
  return (
    <section className="stack import-doubts" aria-label={title}>
      <h3>
        {title} <small>{doubts.length}</small>
      </h3>
      <ul className="stack">
        {doubts.slice(0, count).map((doubt, place) => {
          const key = keyOf(doubt, place);
          if (doubt.kind === 'note') return <NoteDoubt key={key} {...{ review, lines }} note={doubt.note} />;
          if (doubt.kind === 'character') return <CharacterDoubt key={key} {...{ review, doubt }} />;
          const draft = creatures[doubt.index];
          if (!draft) return null;
          return doubt.kind === 'figure' ? (
            <FigureDoubt key={key} {...{ review, draft, doubt }} />
          ) : (
            <PowerDoubt key={key} {...{ review, draft, doubt }} />
          );
        })}
      </ul>
      {doubts.length > count && (
        <PlainButton label={`Show the other ${doubts.length - count}`} onClick={() => setCount(count * 10)} />
      )}
    </section>
  );
}

/** Those about what is still ticked. */
export function openDoubts({ shown, plan, amendmentOf }: Review): ImportDoubt[] {
  const tablesLeftOut = shown.tables
    .filter((_, index) => amendmentOf('tables', index).isLeftOut)
    .map(({ name }) => name);
  return doubtsOf(shown, [...shown.notes, ...plan.notes]).filter((doubt) => {
    if (doubt.kind === 'note') return !tablesLeftOut.includes(doubt.note.table ?? '');
    if (doubt.kind === 'character') return !amendmentOf('characters', doubt.index).isLeftOut;
    const { isLeftOut, powersLeftOut } = amendmentOf('creatures', doubt.index);
    return !isLeftOut && !(doubt.kind === 'power' && powersLeftOut?.includes(doubt.reading.words));
  });
}

export function ImportDoubts({ review, doubts }: { review: Review; doubts: ImportDoubt[] }): ReactElement {
  const isOfPowers = ({ kind }: ImportDoubt): boolean => kind === 'power' || kind === 'unplayed';
  return (
    <>
      <DoubtList review={review} title="Doubts" doubts={doubts.filter((doubt) => !isOfPowers(doubt))} />
      <DoubtList review={review} title="Doubts about powers" doubts={doubts.filter(isOfPowers)} />
    </>
  );
}
