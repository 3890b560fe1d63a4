import { Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { Select } from '../../../components/choice-controls';
import { run } from '../../../store/campaign-store';

const DEPTHS = [1, 2, 3, 4, 5, 6, 7, 8].map((depth) => ({ id: String(depth), label: `as dungeon level ${depth}` }));

interface Props {
  target: { siteId: string; levelId?: string } | { mapId: string; placeId: string };
  /** The level's place among its site's, from 1. */
  usualDepth?: number;
  onStock?(): void;
}

export function StockButton({ target, usualDepth = 1, onStock }: Props): ReactElement {
  const [depth, setDepth] = useState(Math.min(usualDepth, DEPTHS.length));
  const action: UiAction = {
    id: 'stock-site',
    label: 'Stock it from the tables',
    icon: Dices,
    keys: ['s'],
    does() {
      onStock?.();
      run({ type: 'stock-site', ...target, depth });
    },
  };
  useActions('Stocking', [action]);
  return (
    <div className="row">
      <ActionButton action={action} />
      <Select
        className="is-quiet"
        label="How dangerous"
        value={String(depth)}
        options={DEPTHS}
        onChange={(chosen) => setDepth(Number(chosen))}
      />
    </div>
  );
}
