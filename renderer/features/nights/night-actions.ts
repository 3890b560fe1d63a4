import { MoonStar, ScrollText, Signpost } from 'lucide-react';
import type { UiAction } from '../../actions/registry';
import { attempt } from '../../store/campaign-store';
import { show } from '../../store/view-store';

/** Play that runs past midnight belongs to the evening when it began. */
const SMALL_HOURS_MS = 5 * 60 * 60 * 1000;

function tonightsDate(): string {
  const now = new Date(Date.now() - SMALL_HOURS_MS);
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}

function showRecap(nightNumber: number | null): void {
  show({ screen: 'print', sheet: 'recap', nightNumber, dialog: null });
}

export const END_NIGHT: UiAction = {
  id: 'end-night',
  label: 'End the night',
  icon: MoonStar,
  keys: ['Mod+e'],
  does() {
    const refusal = attempt({ type: 'end-night', date: tonightsDate() });
    if (!refusal) showRecap(null);
    return refusal;
  },
};

export function recapAction(nightNumber: number | null): UiAction {
  return { id: 'recap', label: 'Players’ recap', icon: ScrollText, does: () => showRecap(nightNumber) };
}

export const SHOW_STANDING: UiAction = {
  id: 'standing',
  label: 'Where things stand',
  icon: Signpost,
  does: () => show({ showsStanding: true }),
};
