import { Component, type ReactNode } from 'react';
import { notify } from '../store/notices';
import { show } from '../store/view-store';

/** A dialog that fails is closed, and the desk under it carries on. */
export class DialogBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    const cause = error instanceof Error ? error.message : String(error);
    notify({ tone: 'problem', text: `That dialog cannot be shown, but the campaign is unharmed. ${cause}` });
    show({ dialog: null, forecastOf: null });
    this.setState({ hasFailed: false });
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}
