import type { Hex } from '@shared/base/hex/axial';
import type { PlaceKind } from '@shared/model/map/hex-map';
import { Eraser, Move, Trash2, Users } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { Segmented } from '../../components/choice-controls';
import type { Inks } from '../../map/art/drawing';
import { PLACE_ICONS } from '../../map/art/place-icons';
import type { ToolProps } from './editor';

const INKS: Inks = { line: 'var(--ink)', body: 'var(--card)', shade: 'var(--rule)', highlight: 'var(--accent)' };

/** The map's own drawing of a place. It is decoration: put a name beside it. */
export function PlaceIcon({ kind }: { kind: PlaceKind }): ReactElement {
  return (
    <svg width={28} height={28} viewBox="-17 -18 34 34" strokeLinejoin="round" strokeLinecap="round" aria-hidden>
      {PLACE_ICONS[kind].map(({ path, fill, weight }) => (
        <path key={path} d={path} fill={fill ? INKS[fill] : 'none'} stroke={INKS.line} strokeWidth={weight * 1.2} />
      ))}
    </svg>
  );
}

export function PartyHereButton({ editor, hex }: ToolProps & { hex: Hex | null }): ReactElement {
  const action: UiAction = {
    id: 'party-here',
    label: 'Put the party here',
    icon: Users,
    keys: ['h'],
    blockedBy: hex ? null : 'Click a hex first.',
    does: hex ? { type: 'place-party', hex, scale: 'local', mapId: editor.map.id } : () => {},
  };
  return <OfferedButton {...action} />;
}

const RADII = [0, 1, 2, 3];

/** A button whose action is also offered to the keyboard and the palette. */
export function OfferedButton({
  look,
  isPressed,
  ...action
}: UiAction & Omit<ComponentProps<typeof ActionButton>, 'action'>): ReactElement {
  useActions('Map editor', [action]);
  return <ActionButton action={action} look={look} isPressed={isPressed} />;
}

export function BrushSize({ editor: { choices, choose } }: ToolProps): ReactElement {
  const resize = (change: number) => () => choose({ radius: RADII[choices.radius + change] ?? choices.radius });
  useActions('Map editor', [
    { id: 'smaller-brush', label: 'Smaller brush', keys: ['['], does: resize(-1) },
    { id: 'larger-brush', label: 'Larger brush', keys: [']'], does: resize(1) },
  ]);
  return (
    <div className="row">
      <span className="caption" aria-hidden>
        Hexes across
      </span>
      <Segmented
        label="Brush size, in hexes across"
        value={String(choices.radius)}
        options={RADII.map((radius) => ({ id: String(radius), label: String(2 * radius + 1) }))}
        onChange={(radius) => choose({ radius: Number(radius) })}
      />
    </div>
  );
}

export function EraseButton({ editor: { choices, choose } }: ToolProps): ReactElement {
  const erases = choices.strokeMode === 'erase';
  const does = (): void => choose({ strokeMode: erases ? 'draw' : 'erase' });
  return <OfferedButton id="erase" label="Erase" icon={Eraser} keys={['e']} does={does} isPressed={erases} />;
}

/** For the place or label that is open. */
export function MoveAndDelete({ editor, onDelete }: ToolProps & { onDelete: UiAction['does'] }): ReactElement {
  const { awaitsClick } = editor.choices;
  const move = (): void => editor.choose({ awaitsClick: !awaitsClick });
  return (
    <>
      <OfferedButton id="move-item" label="Move" icon={Move} keys={['v']} does={move} isPressed={awaitsClick} />
      <OfferedButton id="delete-item" label="Remove" icon={Trash2} keys={['Delete', 'Backspace']} does={onDelete} />
    </>
  );
}
