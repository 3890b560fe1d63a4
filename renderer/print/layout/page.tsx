import './page.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { RequestFor, SheetId, SheetRequest } from '@shared/views/print/sheet-request';
import { createContext, type ReactElement, type ReactNode, useContext, useLayoutEffect, useState } from 'react';

/** False until the fonts that this content asks for have loaded. Measuring before then would measure other letters. */
export function useFontsLoaded(): boolean {
  const [isLoaded, setLoaded] = useState(false);
  useLayoutEffect(() => {
    // Forces the layout that asks for them.
    document.body.getBoundingClientRect();
    void document.fonts.ready.then(() => setLoaded(true));
  }, []);
  return isLoaded;
}

export interface SheetProps<Id extends SheetId> {
  campaign: Campaign;
  request: RequestFor<Id>;
}

export interface SheetSetting {
  paper: SheetRequest['paper'];
  campaignName: string;
  /** A preview draws only its first pages. */
  mostPages: number;
}

export const SheetContext = createContext<SheetSetting>({ paper: 'a4', campaignName: '', mostPages: Infinity });

interface Props {
  /** In the middle of the foot, such as "2 of 7". */
  folio?: string;
  className?: string;
  /** Landscape. */
  isTurned?: boolean;
  children: ReactNode;
}

/** One side of paper, with its margins and foot. */
export function Page({ folio, className = '', isTurned = false, children }: Props): ReactElement {
  const { paper, campaignName } = useContext(SheetContext);
  return (
    <article className={`sheet ${className}`} data-paper={paper} data-is-turned={isTurned}>
      {children}
      <footer className="sheet-foot">
        <span>{campaignName}</span>
        <span>{folio}</span>
        <span>Hexmarch</span>
      </footer>
    </article>
  );
}

export function SheetHead({
  title,
  kind,
  children,
}: {
  title: string;
  kind?: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <header className="sheet-head" data-is-long={title.length > 45}>
      <h1>
        {title} {kind && <em>{kind}</em>}
      </h1>
      {children && <p>{children}</p>}
    </header>
  );
}

/** In place of a sheet that cannot be made. The export is refused with the same words. */
export function SheetProblem({ text }: { text: string }): ReactElement {
  return (
    <p className="sheet-problem" role="alert" data-sheet-problem={text}>
      {text}
    </p>
  );
}
