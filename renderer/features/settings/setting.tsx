import type { ReactElement, ReactNode } from 'react';

export function Setting({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="setting">
      <h2>{title}</h2>
      <div className="stack">{children}</div>
    </section>
  );
}
