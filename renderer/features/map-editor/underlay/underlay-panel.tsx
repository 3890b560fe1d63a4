import './underlay.css';
import type { Hex } from '@shared/base/hex/axial';
import type { Point } from '@shared/base/hex/layout';
import { regionToCentre } from '@shared/base/hex/region';
import { type HexMap, hexAtLabel, labelAtScale, milesAtScale } from '@shared/model/map/hex-map';
import { Crosshair, ImagePlus, Trash2 } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { bridge } from '../../../bridge';
import { ActionButton } from '../../../components/action-button';
import { CaptionedSegments } from '../../../components/choice-controls';
import { FormDialog } from '../../../components/desk-dialog';
import { FormField } from '../../../components/form';
import { ScanView } from '../../../components/scan-view';
import { underlayUrl } from '../../../map/underlay-url';
import { attempt, run, useCampaignStore } from '../../../store/campaign-store';
import { notify } from '../../../store/notices';

type MarkId = 'A' | 'B';
const MARK_IDS: MarkId[] = ['A', 'B'];
const HOW_TO_MARK =
  'Drag to move and scroll to zoom. Or move with the arrows (finely with Shift), zoom with + and −, and mark with Enter.';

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

function LineUpDialog({ map, url, onLinedUp, onClose }: Props): ReactElement {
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
      <ScanView root={scan} url={url} label="Scan" hint={HOW_TO_MARK} onMark={mark}>
        {(placed) =>
          Object.entries(pixels).map(([letter, pixel]) => (
            <span key={letter} className="scan-mark" style={{ translate: placed(pixel) }}>
              <b>{letter}</b>
            </span>
          ))
        }
      </ScanView>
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

/** A drag is one change, made on letting go, so that it is one step to undo. */
function OpacitySlider({ mapId, opacity }: { mapId: string; opacity: number }): ReactElement {
  const [dragged, setDragged] = useState<number | null>(null);
  const percent = dragged ?? Math.round(opacity * 100);

  function commit(): void {
    if (dragged !== null) run({ type: 'fade-underlay', mapId, opacity: dragged / 100 });
    setDragged(null);
  }

  return (
    <div className="opacity-slider row">
      <span className="caption" aria-hidden>
        Opacity
      </span>
      <input
        type="range"
        className="grows"
        aria-label="Opacity"
        min={0}
        max={100}
        step={5}
        value={percent}
        onChange={(event) => setDragged(event.target.valueAsNumber)}
        onPointerUp={commit}
        onKeyUp={commit}
        onBlur={commit}
      />
      <span aria-hidden>{percent}%</span>
    </div>
  );
}

export function UnderlayPanel({ map, onLinedUp }: { map: HexMap; onLinedUp(centre: Hex): void }): ReactElement {
  const [isLiningUp, setIsLiningUp] = useState(false);
  const [failedUrl, setFailedUrl] = useState<string | null>(null);
  const thumbnail = useRef<HTMLImageElement>(null);
  const { id: mapId, underlay } = map;
  const url = underlayUrl(map);
  const isMissing = url !== null && url === failedUrl;

  async function chooseImage(): Promise<void> {
    const choice = await bridge.chooseImage();
    if (choice.status === 'failed') notify({ tone: 'problem', text: choice.problem });
    if (choice.status !== 'stored') return;
    const { naturalWidth: width, naturalHeight: height } = thumbnail.current ?? {};
    run({
      type: 'choose-underlay',
      mapId,
      ...choice.image,
      ...(width && height ? { replacedSize: { width, height } } : {}),
    });
  }

  const choose: UiAction = {
    id: 'choose-underlay',
    label: underlay ? 'Replace the image…' : 'Choose a scanned map…',
    icon: ImagePlus,
    does: () => void chooseImage(),
  };
  const lineUp: UiAction = {
    id: 'line-up-underlay',
    label: 'Line up the scan…',
    icon: Crosshair,
    blockedBy: isMissing ? 'The image cannot be shown. Replace it first.' : null,
    does: () => setIsLiningUp(true),
  };
  const remove: UiAction = {
    id: 'remove-underlay',
    label: 'Remove the scan',
    icon: Trash2,
    does: { type: 'remove-underlay', mapId },
  };
  useActions('Scanned map', underlay ? [lineUp, choose, remove] : [choose]);

  if (!underlay || !url) {
    return (
      <section className="stack" aria-label="Scanned map">
        <h3>Scanned map</h3>
        <p className="muted">
          Lay a scan of a printed map under the hexes, line it up with two clicks, and paint over it. PNG, JPEG or WebP.
          The players never see it.
        </p>
        <ActionButton action={choose} look="primary" />
      </section>
    );
  }
  return (
    <section className="stack" aria-label="Scanned map">
      <h3>Scanned map</h3>
      {isMissing ? (
        <p className="problem-text">
          The image {underlay.imageName} is missing or damaged. It belongs in the “.images” folder beside the campaign.
          Replace it with the same scan, and it will still be lined up.
        </p>
      ) : (
        <img
          ref={thumbnail}
          className="underlay-thumbnail"
          src={url}
          alt="The scan"
          decoding="async"
          onError={() => setFailedUrl(url)}
        />
      )}
      <ActionButton action={lineUp} look={isMissing ? 'plain' : 'primary'} />
      <OpacitySlider mapId={mapId} opacity={underlay.opacity} />
      <div className="row">
        <ActionButton action={choose} look={isMissing ? 'primary' : 'plain'} />
        <span className="grows" />
        <ActionButton action={remove} look="icon" />
      </div>
      {isLiningUp && <LineUpDialog map={map} url={url} onLinedUp={onLinedUp} onClose={() => setIsLiningUp(false)} />}
    </section>
  );
}
