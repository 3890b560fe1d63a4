import { type Numbering, numberingSchema } from '@shared/base/hex/numbering';
import { milesAtScale } from '@shared/model/map/hex-map';
import { Hash } from 'lucide-react';
import type { ReactElement } from 'react';
import { CaptionedNumber, CaptionedSegments } from '../../../components/captioned-fields';
import { idsToOptions } from '../../../components/choice-controls';
import { attempt, run } from '../../../store/campaign-store';
import type { Tool, ToolProps } from '../editor';
import { ORIENTATIONS } from '../fields';
import { UnderlayPanel } from '../underlay/underlay-panel';
import { NumberingExample } from './numbering-example';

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
