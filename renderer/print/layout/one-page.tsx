import { listed } from '@shared/base/text/wording';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Page, SheetProblem, useFontsLoaded } from './page';

const LETTERS = new Intl.Segmenter();

/** Cuts between whole letters, so that an accent or an emoji is never halved. */
export function shortened(text: string, most: number): string {
  if (text.length <= most) return text;
  const letters = [...LETTERS.segment(text)].map(({ segment }) => segment);
  return letters.length <= most
    ? text
    : `${letters
        .slice(0, most - 1)
        .join('')
        .trimEnd()}…`;
}

/** Says what was done to make the page fit. */
export function Condensed({ steps }: { steps: readonly (string | false)[] }): ReactElement | null {
  const taken = steps.filter((step) => step !== false);
  return taken.length > 0 ? <p className="sheet-condensed">Condensed to fit the page: {listed(taken)}.</p> : null;
}

interface Props<Level> {
  /** From the fullest way of showing the sheet to the most condensed. */
  levels: readonly Level[];
  className?: string;
  isTurned?(level: Level): boolean;
  children(level: Level): ReactNode;
}

function overflows(body: HTMLElement): boolean {
  return [body, ...body.querySelectorAll('[data-must-fit]')].some(
    (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
  );
}

/** Draws the first level that fits on one page. A box inside it that has a size of its own takes `data-must-fit`. */
export function OnePage<Level>({ levels, className, isTurned, children }: Props<Level>): ReactElement {
  const isLoaded = useFontsLoaded();
  const [fit, setFit] = useState({ index: 0, isSettled: false, isTooFull: false });
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isLoaded || fit.isSettled || !body.current) return;
    const isTooFull = overflows(body.current);
    const isSettled = !isTooFull || fit.index === levels.length - 1;
    setFit({ index: fit.index + (isSettled ? 0 : 1), isSettled, isTooFull });
  }, [isLoaded, fit, levels.length]);

  const level = levels[fit.index];
  if (level === undefined || (fit.isSettled && fit.isTooFull)) {
    return <SheetProblem text="This is more than one page can hold, even when it is condensed." />;
  }
  return (
    <Page className={className} isTurned={isTurned?.(level)}>
      <div className="sheet-body" ref={body} data-is-laying-out={!fit.isSettled}>
        {children(level)}
      </div>
    </Page>
  );
}
