import { sameHex } from '@shared/base/hex/axial';
import { localToScale } from '@shared/base/hex/region';
import { labelOfLocal, type MapLabel, mapLabelSchema } from '@shared/model/map/hex-map';
import { localOnMap } from '@shared/model/world/world';
import { Type } from 'lucide-react';
import type { ReactElement } from 'react';
import { CaptionedSegments, Checkbox, idsToOptions } from '../../../components/choice-controls';
import { CaptionedNumber, CaptionedText } from '../../../components/inline-field';
import { attempt, run } from '../../../store/campaign-store';
import { NOTHING_OPEN, nextIdOf, type Tool, type ToolProps } from '../editor';
import { MoveAndDelete } from '../tool-controls';

const SIZES = idsToOptions(mapLabelSchema.shape.size.options);

function LabelForm({ editor, label }: ToolProps & { label: MapLabel }): ReactElement {
  const target = { mapId: editor.map.id, labelId: label.id };
  const edit = (changes: Partial<MapLabel>): string | null => attempt({ type: 'edit-label', ...target, changes });
  return (
    <section className="editor-section" aria-label="Label">
      <CaptionedText
        label="Label text"
        value={label.text}
        hasFocusAtFirst={editor.choices.isNew}
        onCommit={(text) => edit({ text: text.trim() })}
      />
      <div className="row fields">
        <CaptionedSegments label="Size" value={label.size} options={SIZES} onChange={(size) => edit({ size })} />
        <CaptionedNumber label="Angle, in degrees" value={label.degrees} onCommit={(degrees) => edit({ degrees })} />
      </div>
      <Checkbox
        label="The players read it only on entering its hex"
        isChecked={label.awaitsEntry ?? false}
        onChange={(awaitsEntry) => edit({ awaitsEntry })}
      />
      <div className="row">
        <MoveAndDelete editor={editor} onDelete={{ type: 'delete-label', ...target }} />
      </div>
    </section>
  );
}

function LabelOptions({ editor }: ToolProps): ReactElement {
  const { map, scale, choices, choose, centreOn } = editor;
  const open = map.labels[choices.itemId ?? ''];
  function openLabel({ id, hex }: MapLabel): void {
    choose({ ...NOTHING_OPEN, itemId: id, at: hex });
    centreOn(hex);
  }
  return (
    <>
      <small>
        {open && choices.awaitsClick
          ? 'Click where the middle of the label is to go.'
          : 'Click the map to name a forest, a range or a sea.'}
      </small>
      {open && <LabelForm key={open.id} editor={editor} label={open} />}
      <ul className="editor-list" aria-label="Labels on this map">
        {Object.values(map.labels).map((label) => (
          <li key={label.id}>
            <button type="button" aria-pressed={label === open} onClick={() => openLabel(label)}>
              <small>{labelOfLocal(map, label.hex, scale)}</small>
              <span className="clipped">{label.text}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export const labelsTool: Tool = {
  label: 'Labels',
  title: 'Add labels',
  icon: Type,
  key: 'l',
  Options: LabelOptions,
  onMap: ({ campaign, map, scale, choices, choose }) => ({
    onPick(hex) {
      const where = { mapId: map.id, hex, scale };
      const at = localOnMap(map, hex, scale);
      const moved = choices.awaitsClick && map.labels[choices.itemId ?? ''];
      const found = Object.values(map.labels).find((label) => sameHex(localToScale(label.hex, scale), hex));
      if (moved) {
        run({ type: 'move-label', ...where, labelId: moved.id });
        choose({ at, awaitsClick: false });
      } else if (found) {
        choose({ ...NOTHING_OPEN, at, itemId: found.id });
      } else if (run({ type: 'add-label', ...where, text: 'New label' })) {
        choose({ ...NOTHING_OPEN, at, itemId: nextIdOf(campaign, 'label'), isNew: true });
      }
    },
  }),
};
