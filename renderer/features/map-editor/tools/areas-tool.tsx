import { oldestFirst } from '@shared/base/oldest-first';
import { counted } from '@shared/base/text/wording';
import type { Area } from '@shared/model/map/hex-map';
import { LandPlot, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { CaptionedSegments, Checkbox, namesToOptions } from '../../../components/choice-controls';
import { CaptionedText } from '../../../components/inline-field';
import { attempt, run } from '../../../store/campaign-store';
import { type Editor, ERASER_COLOUR, nextIdOf, type Tool, type ToolProps } from '../editor';
import { ColourField } from '../fields';
import { TableFields } from '../table-fields';
import { BrushSize, EraseButton, OfferedButton } from '../tool-controls';

const SETTLEMENTS = namesToOptions<Area['settlement']>({
  wild: 'Wild',
  patrolled: 'Patrolled +1',
  settled: 'Settled +2',
});

function chosenArea({ map, choices }: Editor): Area | undefined {
  return map.areas[choices.areaId ?? ''] ?? oldestFirst(map.areas)[0];
}

function AreaForm({ editor, area }: ToolProps & { area: Area }): ReactElement {
  const target = { mapId: editor.map.id, areaId: area.id };
  const edit = (changes: Partial<Area>): string | null => attempt({ type: 'edit-area', ...target, changes });
  return (
    <section className="editor-section" aria-label="Area">
      <div className="row editor-spread">
        <BrushSize editor={editor} />
        <EraseButton editor={editor} />
      </div>
      <div className="editor-named">
        <CaptionedText
          label="Area name"
          value={area.name}
          hasFocusAtFirst={editor.choices.isNew}
          onCommit={(name) => edit({ name: name.trim() })}
        />
        <ColourField value={area.colour} onChange={(colour) => edit({ colour })} />
      </div>
      <CaptionedSegments
        caption="Settlement, and its encounter chance"
        label="Settlement"
        value={area.settlement}
        options={SETTLEMENTS}
        onChange={(settlement) => edit({ settlement })}
      />
      <TableFields campaign={editor.campaign} owner={area} map={editor.map} otherwise="As beneath it" onChange={edit} />
      {oldestFirst(editor.map.areas)[0] !== area && (
        <Checkbox
          label="Hide earlier areas’ tables"
          isChecked={area.hidesEarlierTables ?? false}
          onChange={(hidesEarlierTables) => edit({ hidesEarlierTables })}
        />
      )}
      <div className="row">
        <OfferedButton id="delete-area" label="Delete area" icon={Trash2} does={{ type: 'delete-area', ...target }} />
      </div>
    </section>
  );
}

function AreaOptions({ editor }: ToolProps): ReactElement {
  const { campaign, map, choose } = editor;
  const chosen = chosenArea(editor);
  function add(): void {
    if (!run({ type: 'add-area', mapId: map.id, name: 'New area' })) return;
    choose({ areaId: nextIdOf(campaign, 'area'), isNew: true, strokeMode: 'draw' });
  }
  return (
    <>
      <div className="row">
        <small className="grows">
          {chosen
            ? 'Drag to paint the chosen area. Where two overlap, the lower in this list governs.'
            : 'An area is a barony or a haunted wood, with encounters of its own. Add one, then paint it.'}
        </small>
        <OfferedButton id="add-area" label="New area" icon={Plus} does={add} />
      </div>
      <ul className="editor-list" aria-label="Areas on this map">
        {oldestFirst(map.areas).map((area) => (
          <li key={area.id}>
            <button
              type="button"
              aria-pressed={area === chosen}
              onClick={() => choose({ areaId: area.id, isNew: false })}
            >
              <span className="editor-dot" style={{ background: area.colour }} />
              <span className="clipped grows">{area.name}</span>
              <small>{counted(area.hexes.length, 'local hex', 'local hexes')}</small>
            </button>
          </li>
        ))}
      </ul>
      {chosen && <AreaForm key={chosen.id} editor={editor} area={chosen} />}
    </>
  );
}

export const areasTool: Tool = {
  label: 'Areas',
  title: 'Paint areas',
  icon: LandPlot,
  key: 'a',
  Options: AreaOptions,
  onMap(editor) {
    const { map, scale } = editor;
    const { strokeMode, radius } = editor.choices;
    const erases = strokeMode === 'erase';
    const area = chosenArea(editor);
    if (!area) return { showsAreas: true };
    return {
      showsAreas: true,
      brush: { colour: erases ? ERASER_COLOUR : area.colour, radius },
      onPaint: (hexes) => run({ type: 'paint-area', mapId: map.id, areaId: area.id, hexes, scale, erases }),
    };
  },
};
