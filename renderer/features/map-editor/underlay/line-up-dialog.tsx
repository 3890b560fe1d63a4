import type { Hex } from '@shared/base/hex/axial';
import type { Point } from '@shared/base/hex/layout';
import { regionToCentre } from '@shared/base/hex/region';
import { type HexMap, hexAtLabel, labelAtScale, milesAtScale } from '@shared/model/map/hex-map';
import { type ReactElement, useRef, useState } from 'react';
import { CaptionedSegments } from '../../../components/choice-controls';
import { FormDialog } from '../../../components/desk-dialog';
import { FormField } from '../../../components/form';
import { attempt, useCampaignStore } from '../../../store/campaign-store';
import { notify } from '../../../store/notices';
import { ScanView } from './scan-view';

type MarkId = 'A' | 'B';
const MARK_IDS: MarkId[] = ['A', 'B'];

/** A scan is seldom more crooked than this, so a greater turn hints at a wrong number or numbering. */
const SUSPECT_DEGREES = 5;

function warnIfTurned(mapId: string): void {
  const radians = useCampaignStore.getState().open?.session.campaign.maps[mapId]?.underlay?.radians ?? 0;
  const degrees = Math.round(Math.abs(radians * 180) / Math.PI);
  if (degrees <= SUSPECT_DEGREES) return;
  const advice = 'If that looks wrong, check both numbers, and that the map’s hexes and numbering match the print.';
  notify({ tone: 'problem', text: `The scan was turned by ${degrees}° to fit. ${advice}` });
}

interface Props {
  map: HexMap;
  url: string;
  /** With the local hex at the middle of the scan. */
  onLinedUp(centre: Hex): void;
  onClose(): void;
}

export function LineUpDialog({ map, url, onLinedUp, onClose }: Props): ReactElement {
  const [scale, setScale] = useState(map.madeAt);
  const [placing, setPlacing] = useState<MarkId>('A');
  const [pixels, setPixels] = useState<Partial<Record<MarkId, Point>>>({});
  const [numbers, setNumbers] = useState({ A: '', B: '' });
  const scan = useRef<HTMLDivElement>(null);
  const fields = useRef<HTMLDivElement>(null);
  const example = labelAtScale(map, { q: 3, r: 10 }, scale);

  function mark(pixel: Point): void {
    setPixels({ ...pixels, [placing]: pixel });
    fields.current?.querySelectorAll('input').item(MARK_IDS.indexOf(placing)).focus();
    if (!pixels.B) setPlacing('B');
  }

  function submit(): string | null {
    const marks = [];
    for (const id of MARK_IDS) {
      const [pixel, hex] = [pixels[id], hexAtLabel(map, numbers[id], scale)];
      if (!pixel) {
        // So Enter after the first number leads back to the scan, for the second mark.
        scan.current?.focus();
        setPlacing(id);
        return `Click the centre of hex ${id} on the scan.`;
      }
      if (!hex) return `Type the number that is printed in hex ${id}, such as ${example}.`;
      marks.push({ pixel, hex });
    }
    const [first, second] = marks;
    if (!first || !second) return null;
    const refusal = attempt({ type: 'line-up-underlay', mapId: map.id, scale, first, second });
    if (refusal) return refusal;
    warnIfTurned(map.id);
    const middle = { q: Math.round((first.hex.q + second.hex.q) / 2), r: Math.round((first.hex.r + second.hex.r) / 2) };
    onLinedUp(scale === 'region' ? regionToCentre(middle) : middle);
    return null;
  }

  return (
    <FormDialog label="Line up the scan" className="line-up" submitLabel="Line up" onSubmit={submit} onClose={onClose}>
      <p className="muted">
        Click the centre of a hex near one corner and type its printed number. Then do the same near the opposite
        corner.
      </p>
      <ScanView root={scan} url={url} marks={pixels} onMark={mark} />
      <div className="row fields">
        <div className="row" ref={fields}>
          {MARK_IDS.map((id) => (
            <FormField
              key={id}
              label={`Number of hex ${id}`}
              width={130}
              value={numbers[id]}
              onChange={(text) => setNumbers({ ...numbers, [id]: text })}
            />
          ))}
        </div>
        <CaptionedSegments
          label="The next click marks"
          value={placing}
          options={MARK_IDS.map((id) => ({ id, label: `Hex ${id}` }))}
          onChange={(id) => setPlacing(id)}
        />
        <CaptionedSegments
          label="The printed hexes are"
          value={scale}
          options={(['local', 'region'] as const).map((id) => ({ id, label: `${milesAtScale(map, id)} miles` }))}
          onChange={(id) => setScale(id)}
        />
      </div>
    </FormDialog>
  );
}
