import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { EmptyState } from '../components/empty-state';

interface State {
  problem: string | null;
}

/** Keeps a fault in one screen from taking the others, and saving, down with it. */
export class ScreenBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = { problem: null };

  static getDerivedStateFromError(error: unknown): State {
    return { problem: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    if (this.state.problem === null) return this.props.children;
    return (
      <EmptyState icon={TriangleAlert} title="This screen cannot be shown">
        <p role="alert">{this.state.problem}</p>
        <p>The campaign is unharmed. Undo the last change, or go to another screen.</p>
        <button type="button" className="button" onClick={() => this.setState({ problem: null })}>
          Try again
        </button>
      </EmptyState>
    );
  }
}
