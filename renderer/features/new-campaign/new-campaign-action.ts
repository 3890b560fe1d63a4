import { create } from 'zustand';
import type { UiAction } from '../../actions/registry';

/** Apart from the view, since it is asked with or without a campaign open. */
export const useIsAsking = create<boolean>(() => false);

export const NEW_CAMPAIGN: UiAction = { id: 'new', label: 'New campaign…', does: () => useIsAsking.setState(true) };
