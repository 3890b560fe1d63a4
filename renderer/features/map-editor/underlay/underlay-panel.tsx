import type { Hex } from '@shared/base/hex/axial';
import './underlay.css';
import type { HexMap } from '@shared/model/map/hex-map';
import { Crosshair, ImagePlus, Trash2 } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { bridge } from '../../../bridge';
import { ActionButton } from '../../../components/action-button';
import { underlayUrl } from '../../../map/underlay-url';
import { run } from '../../../store/campaign-store';
import { notify } from '../../../store/notices';
import { LineUpDialog } from './line-up-dialog';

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
