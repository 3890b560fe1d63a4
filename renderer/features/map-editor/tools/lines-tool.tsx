import { type Hex, sameHex } from '@shared/base/hex/axial';
import { localToScale } from '@shared/base/hex/region';
import { capitalised } from '@shared/base/text/wording';
import { labelOfLocal, type MapPath, pathSchema } from '@shared/model/map/hex-map';
import { localOnMap } from '@shared/model/world/world';
import { ArrowLeftRight, Eraser, MousePointer2, Pencil, Spline, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../../components/action-button';
import { idsToOptions, Segmented, Select } from '../../../components/choice-controls';
import { InlineField } from '../../../components/inline-field';
import { attempt, run } from '../../../store/campaign-store';
import { type Editor, ERASER_COLOUR, type Tool, type ToolProps } from '../editor';
import { OfferedButton } from '../tool-controls';

const KINDS = idsToOptions(pathSchema.shape.kind.options);
const COLOURS = { road: '#7a4a22', trail: '#9a7443', river: '#3f6f96', stream: '#5d8fb0' };

const MODES = [
  { mode: 'draw', label: 'Draw', icon: Pencil, key: 'd' },
  { mode: 'select', label: 'Select', icon: MousePointer2, key: 'v' },
  { mode: 'erase', label: 'Erase', icon: Eraser, key: 'e' },
] as const;

function isWater(kind: MapPath['kind']): boolean {
  return kind === 'river' || kind === 'stream';
}

function PathRow({ editor: { map, scale }, path }: ToolProps & { path: MapPath }): ReactElement {
  const target = { mapId: map.id, pathId: path.id };
  const ends = [...path.hexes.slice(0, 1), ...path.hexes.slice(-1)].map((hex) => labelOfLocal(map, hex, scale));
  return (
    <li className="stack">
      <InlineField
        label={`${capitalised(path.kind)} name`}
        placeholder={`Name this ${path.kind}`}
        value={path.name}
        onCommit={(name) => attempt({ type: 'edit-path', ...target, changes: { name: name.trim() } })}
      />
      <div className="row">
        <Select
          label="Kind"
          value={path.kind}
          options={KINDS}
          onChange={(kind) => run({ type: 'edit-path', ...target, changes: { kind } })}
        />
        <small className="grows">from {ends.join(' to ')}</small>
        {isWater(path.kind) && (
          <IconButton label="Reverse the flow" icon={ArrowLeftRight} does={{ type: 'reverse-path', ...target }} />
        )}
        <IconButton label={`Delete the whole ${path.kind}`} icon={Trash2} does={{ type: 'delete-path', ...target }} />
      </div>
    </li>
  );
}

function hint({ choices: { strokeMode, awaitsClick, pathKind } }: Editor): string {
  if (strokeMode === 'select') return 'Click a road or river to name, change or delete it.';
  if (strokeMode === 'erase') return `Drag over a ${pathKind} to rub it out. Other kinds of line are left alone.`;
  if (awaitsClick) return `Click the ${pathKind}’s next hex. Escape ends it.`;
  const direction = isWater(pathKind) ? ' from source to mouth' : '';
  return `Drag${direction}, or click from point to point.`;
}

function LineOptions({ editor }: ToolProps): ReactElement {
  const { map, scale, choices, choose } = editor;
  const at = choices.at && localToScale(choices.at, scale);
  const here = Object.values(map.paths).filter(
    ({ hexes }) => at && hexes.some((hex) => sameHex(localToScale(hex, scale), at)),
  );
  return (
    <>
      <div className="row editor-modes">
        {MODES.map(({ mode, label, icon, key }) => (
          <OfferedButton
            key={mode}
            id={`line-${mode}`}
            label={label}
            icon={icon}
            keys={[key]}
            does={() => choose({ strokeMode: mode, awaitsClick: false })}
            isPressed={mode === choices.strokeMode}
          />
        ))}
      </div>
      {choices.strokeMode !== 'select' && (
        <Segmented
          label="Kind of line"
          value={choices.pathKind}
          options={KINDS}
          onChange={(pathKind) => choose({ pathKind, awaitsClick: false })}
        />
      )}
      <small>{hint(editor)}</small>
      <ul className="editor-sections">
        {here.map((path) => (
          <PathRow key={path.id} editor={editor} path={path} />
        ))}
      </ul>
    </>
  );
}

/** A stroke of one hex is a click, which begins a line or carries it on. */
function draw({ map, scale, choices, choose }: Editor, stroke: Hex[]): void {
  const last = stroke.at(-1);
  if (!last) return;
  const isClick = stroke.length === 1;
  const from = isClick && choices.awaitsClick && choices.at ? localToScale(choices.at, scale) : null;
  if (from && sameHex(from, last)) {
    choose({ awaitsClick: false });
    return;
  }
  const hexes = from ? [from, last] : stroke;
  if (hexes.length > 1 && !run({ type: 'draw-path', mapId: map.id, scale, kind: choices.pathKind, hexes })) return;
  choose({ at: localOnMap(map, last, scale), awaitsClick: isClick });
}

export const linesTool: Tool = {
  label: 'Lines',
  title: 'Draw roads, trails and rivers',
  icon: Spline,
  key: 'r',
  Options: LineOptions,
  onMap(editor) {
    const { map, scale, choices, choose } = editor;
    const kind = choices.pathKind;
    if (choices.strokeMode === 'select') return { onPick: (hex) => choose({ at: localOnMap(map, hex, scale) }) };
    if (choices.strokeMode === 'draw')
      return { brush: { colour: COLOURS[kind], shape: 'line' }, onPaint: (hexes) => draw(editor, hexes) };
    return {
      brush: { colour: ERASER_COLOUR },
      onPaint: (hexes) => run({ type: 'erase-paths', mapId: map.id, scale, kind, hexes }),
    };
  },
};
