import { Check, TriangleAlert, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { fileAction } from '../actions/file-actions';
import { ActionButton, IconButton } from '../components/action-button';
import { useOpen } from '../store/campaign-store';
import { dismissNotice, useNotice } from '../store/notices';

export function NoticeToast(): ReactElement | null {
  const notice = useNotice((state) => state.notice);
  if (!notice) return null;
  const isProblem = notice.tone !== 'done';
  const Icon = isProblem ? TriangleAlert : Check;
  return (
    <div className="toast" role={isProblem ? 'alert' : 'status'} data-tone={isProblem ? 'problem' : 'done'}>
      <Icon size={16} aria-hidden />
      <span>{notice.text}</span>
      <IconButton label="Dismiss" icon={X} does={dismissNotice} />
    </div>
  );
}

export function SaveBanner(): ReactElement | null {
  const problem = useOpen(({ saveStatus }) => saveStatus.problem);
  const isMissing = useOpen(({ saveStatus }) => saveStatus.isMissing);
  if (!problem) return null;
  return (
    <div className="save-banner" role="alert">
      <TriangleAlert size={16} aria-hidden />
      <span className="grows">{problem}</span>
      {isMissing && <ActionButton action={fileAction('open')} />}
      <ActionButton action={fileAction(isMissing ? 'put-back' : 'retry-save')} />
      <ActionButton action={fileAction('save-copy')} />
    </div>
  );
}
