import type { ReactElement } from 'react';

/** Why a form was refused, or nothing when it was not. */
export function Problem({ text }: { text: string | null | undefined }): ReactElement | null {
  if (!text) return null;
  return (
    <p className="problem-text" role="alert">
      {text}
    </p>
  );
}
