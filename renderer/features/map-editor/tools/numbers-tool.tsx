import { hexToPoint } from '@shared/base/hex/layout';
import { labelToHex, type Numbering, numberingSchema } from '@shared/base/hex/numbering';
import type { Scale } from '@shared/base/hex/region';
import { type HexMap, labelAtScale, milesAtScale } from '@shared/model/map/hex-map';
import { Hash } from 'lucide-react';
import type { ReactElement } from 'react';
import { CaptionedSegments, idsToOptions } from '../../../components/choice-controls';
import { CaptionedNumber } from '../../../components/inline-field';
import { attempt, run } from '../../../store/campaign-store';
import type { Tool, ToolProps } from '../editor';
import { ORIENTATIONS } from '../fields';
import { UnderlayPanel } from '../underlay/underlay-panel';

const [COLUMNS, ROWS] = [5, 2];
const CORNER_REACH = 1 / Math.sqrt(3);
const MARGIN = 0.62;

/** The first few hexes, as they are numbered, to hold beside the corner of a printed map. */
function NumberingExample({ map, scale }: { map: HexMap; scale: Scale }): ReactElement {
  const { orientation } = map;
  const numbering = map.numbering[scale];
  const cells = Array.from({ length: COLUMNS * ROWS }, (_, index) => {
    const [column, row] = [numbering.firstColumn + (index % COLUMNS), numbering.firstRow + Math.floor(index / COLUMNS)];
    const hex = labelToHex(`${column}.${row}`, numbering, orientation) ?? { q: 0, r: 0 };
    return { label: labelAtScale(map, hex, scale), ...hexToPoint(hex, orientation) };
  });
  const corners = Array.from({ length: 6 }, (_, index) => {
    const angle = ((index + (orientation === 'flat' ? 0 : 0.5)) * Math.PI) / 3;
    return `${CORNER_REACH * Math.cos(angle)},${CORNER_REACH * Math.sin(angle)}`;
  });
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const box = [left, top, Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top];
  return (
    <svg
      className="numbering-example"
      role="img"
      aria-label={`The numbers run ${cells[0]?.label} to ${cells.at(-1)?.label}`}
      viewBox={box.join(' ')}
    >
      {cells.map(({ label, x, y }) => (
        <g key={label} transform={`translate(${x} ${y})`}>
          <polygon points={corners.join(' ')} />
          <text transform="scale(0.02)">{label}</text>
        </g>
      ))}
    </svg>
  );
}

function NumberOptions({ editor: { map, scale, centreOn } }: ToolProps): ReactElement {
  const mapId = map.id;
  const { shifted, style, firstColumn, firstRow } = map.numbering[scale];
  const edit = (changes: Partial<Numbering>): string | null =>
    attempt({ type: 'change-numbering', mapId, scale, changes });
  const shiftCaption = map.orientation === 'flat' ? 'Lower columns' : 'Indented rows';
  return (
    <>
      <small>For {milesAtScale(map, scale)}-mile hexes. Switch scale on the map to number the others.</small>
      <NumberingExample map={map} scale={scale} />
      <div className="editor-pair">
        <CaptionedSegments
          caption="Tops (turns the map)"
          label="Hex tops"
          value={map.orientation}
          options={ORIENTATIONS}
          onChange={(orientation) => run({ type: 'edit-map', mapId, changes: { orientation } })}
        />
        <CaptionedSegments
          label={shiftCaption}
          value={shifted}
          options={idsToOptions(numberingSchema.shape.shifted.options)}
          onChange={(chosen) => edit({ shifted: chosen })}
        />
        <CaptionedSegments
          label="Style"
          value={style}
          options={idsToOptions(numberingSchema.shape.style.options)}
          onChange={(chosen) => edit({ style: chosen })}
        />
        <div className="row editor-spread">
          <CaptionedNumber
            label="First column"
            value={firstColumn}
            onCommit={(value) => edit({ firstColumn: value })}
          />
          <CaptionedNumber label="First row" value={firstRow} onCommit={(value) => edit({ firstRow: value })} />
        </div>
      </div>
      <div className="editor-section">
        <UnderlayPanel map={map} onLinedUp={centreOn} />
      </div>
    </>
  );
}

export const numbersTool: Tool = {
  label: 'Numbers',
  title: 'Match hex numbers and a scanned map',
  icon: Hash,
  key: 'n',
  Options: NumberOptions,
  onMap: () => ({}),
};
