import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  title: string;
  /** What to do next. */
  children: ReactNode;
}

export function EmptyState({ icon: Icon, title, children }: Props): ReactElement {
  return (
    <div className="stack empty-state">
      <Icon size={40} strokeWidth={1.1} aria-hidden />
      <h2>{title}</h2>
      {children}
    </div>
  );
}
