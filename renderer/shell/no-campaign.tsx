import { FileWarning } from 'lucide-react';
import type { ReactElement } from 'react';
import { fileAction } from '../actions/file-actions';
import { ActionButton } from '../components/action-button';
import { EmptyState } from '../components/empty-state';
import { useCampaignStore } from '../store/campaign-store';

export function NoCampaign(): ReactElement {
  const problem = useCampaignStore((state) => state.problem);
  return (
    <main className="no-campaign">
      <EmptyState icon={FileWarning} title="No campaign is open">
        {problem && (
          <p className="prose" role="alert">
            {problem}
          </p>
        )}
        <div className="row">
          <ActionButton action={fileAction('open')} look="primary" />
          <ActionButton action={fileAction('new')} />
          <ActionButton action={fileAction('new-sample')} />
        </div>
      </EmptyState>
    </main>
  );
}
