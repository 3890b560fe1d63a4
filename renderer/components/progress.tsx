import './progress.css';
import type { ReactElement } from 'react';

/** Without `done`, a share from 0 to 1, the bar only shows that work goes on. */
export function Progress({ text, done }: { text: string; done?: number }): ReactElement {
  return (
    <p className="row progress" role="status">
      <progress aria-label={text} value={done} />
      {text}
    </p>
  );
}
