import { orRefusal } from '@shared/base/refusal';
import { contentsText } from '@shared/exchange/importers/describe-import';
import { MILES_PER_HEX } from '@shared/model/map/new-map';
import { byId } from '@shared/play/campaign/new-campaign';
import { previewOfLand } from '@shared/play/campaign/own-campaign';
import { type ReactElement, useDeferredValue, useMemo, useRef } from 'react';
import { PlainButton } from '../../components/action-button';
import { CaptionedSegments, CaptionedSelect } from '../../components/choice-controls';
import { FormField, Problem } from '../../components/form';
import { keyed } from '../../components/keyed';
import { Questions } from '../import-export/import-questions';
import { MapPreview } from '../import-export/map-preview';
import { RoutineNotes } from '../import-export/routine-notes';
import { CLIMATES, ORIENTATIONS } from '../map-editor/fields';
import { freshSeed, type Land } from './use-land';

function SheetFields({ land: { form, change } }: { land: Land }): ReactElement {
  return (
    <>
      <div className="row fields">
        <FormField label="Columns" width={62} value={form.columns} onChange={(columns) => change({ columns })} />
        <FormField label="Rows" width={62} value={form.rows} onChange={(rows) => change({ rows })} />
        <CaptionedSelect
          label="Climate"
          value={form.climate}
          options={CLIMATES}
          onChange={(climate) => change({ climate })}
        />
      </div>
      <div className="row fields">
        <CaptionedSegments
          label="Miles a hex"
          value={String(form.milesPerHex)}
          options={MILES_PER_HEX.map((miles) => ({ id: String(miles), label: String(miles) }))}
          onChange={(id) =>
            change({ milesPerHex: MILES_PER_HEX.find((miles) => String(miles) === id) ?? form.milesPerHex })
          }
        />
        <CaptionedSegments
          label="Hex tops"
          value={form.orientation}
          options={ORIENTATIONS}
          onChange={(orientation) => change({ orientation })}
        />
      </div>
      {form.kind === 'generated' && (
        <div className="row fields">
          <FormField label="Seed" width={100} value={form.seed} onChange={(seed) => change({ seed })} />
          <PlainButton label="Another land" onClick={() => change({ seed: freshSeed() })} />
        </div>
      )}
      {form.kind === 'scan' && (
        <small>Give the size of the printed map. You choose its image next: PNG, JPEG or WebP.</small>
      )}
    </>
  );
}

function ImportFields({ land: { form, change, preview, offerFile } }: { land: Land }): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <div className="row">
        <PlainButton label="Choose a file…" onClick={() => chooser.current?.click()} />
        <span className="clipped muted">{form.source?.fileName ?? 'or drop or paste one'}</span>
      </div>
      <input
        ref={chooser}
        type="file"
        hidden
        aria-label="Map to import"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void offerFile(file);
          target.value = '';
        }}
      />
      {preview && preview.maps.length > 0 && (
        <>
          <p role="status">
            Read as {preview.format}: <strong>{contentsText(preview)}</strong>.
          </p>
          {keyed(preview.notes.filter(({ kind }) => kind === 'flagged')).map(([key, { line, text }]) => (
            <small key={key} className="problem-text">
              {line !== null && `Line ${line}: `}
              {text}
            </small>
          ))}
          <Questions
            questions={preview.questions}
            onAnswer={(id, answer) => change({ answers: { ...form.answers, [id]: answer } })}
          />
          <RoutineNotes notes={preview.notes} />
        </>
      )}
    </>
  );
}

/** A picture of the land, beside what there is to say about it. */
export function LandDetails({ land }: { land: Land }): ReactElement {
  const { terrains, form, preview } = land;
  const chosen = useDeferredValue(land.chosen);
  const terrainsById = useMemo(() => byId(terrains), [terrains]);
  const made = useMemo(() => {
    if (chosen === null || typeof chosen === 'string') return chosen;
    return chosen.kind === 'imported' ? null : orRefusal(() => previewOfLand(chosen, terrains));
  }, [chosen, terrains]);
  const isImported = form.kind === 'imported';
  const map = (isImported && preview?.maps[0]?.map) || made;
  return (
    <div className="land-details">
      <div className="land-picture">
        {typeof map === 'string' && <Problem text={map} />}
        {map === null && <p className="muted">{form.source ? 'Reading…' : 'Your map will be shown here.'}</p>}
        {map !== null && typeof map !== 'string' && <MapPreview map={map} terrains={terrainsById} />}
      </div>
      <div className="stack land-fields">{isImported ? <ImportFields land={land} /> : <SheetFields land={land} />}</div>
    </div>
  );
}
