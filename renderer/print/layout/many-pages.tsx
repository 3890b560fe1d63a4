import {
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  useContext,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { keyed } from '../../components/keyed';
import { Page, SheetContext, useFontsLoaded } from './page';
import { paginateEvenly, type Slice } from './paginate';

export interface Block {
  /** Repeated over a part that runs on. */
  title: string;
  /** Each is kept whole, so none may be taller than a column. The first is the heading. */
  rows: ReactNode[];
  mayBreak?: boolean;
  className?: string;
}

interface Props {
  head: ReactNode;
  blocks: readonly Block[];
  columns: number;
  className?: string;
  /** Pages of the same sheet that come before these. */
  pagesBefore?: number;
}

/** In CSS pixels, as in `page.css`. */
const GAP = 14;
const CONTINUED_HEIGHT = 20;
const MOST_ROWS_A_COLUMN = 80;
/** Stands in while measuring, so that the foot is no shorter than it will be. */
const WIDEST_FOLIO = '0000 of 0000';

/** A preview measures only what could reach its pages, however long the sheet is. */
function firstRows(blocks: readonly Block[], most: number): readonly Block[] {
  let left = most;
  for (const [index, block] of blocks.entries()) {
    if (block.rows.length > left) return [...blocks.slice(0, index), { ...block, rows: block.rows.slice(0, left) }];
    left -= block.rows.length;
  }
  return blocks;
}

function Rows({ block, from, to }: { block: Block; from: number; to: number }): ReactElement {
  return (
    <section className={`sheet-block ${block.className ?? ''}`}>
      {from > 0 && (
        <p className="sheet-continued">
          <span>{block.title}</span>, continued
        </p>
      )}
      {keyed(block.rows.slice(from, to)).map(([key, row]) => (
        <div key={key} className="sheet-row">
          {row}
        </div>
      ))}
    </section>
  );
}

function measure(body: HTMLElement, blocks: readonly Block[], columns: number): Slice[][][] {
  // The preview may be zoomed.
  const heightOf = (box: Element | null): number => (box?.getBoundingClientRect().height ?? 0) / body.currentCSSZoom;
  const measured = [...body.querySelectorAll('.sheet-block')].map((section, index) => ({
    heights: [...section.children].map(heightOf),
    mayBreak: blocks[index]?.mayBreak ?? false,
  }));
  const [height, firstHeight] = [heightOf(body) - 2, heightOf(body.querySelector('.sheet-flow')) - 2];
  return paginateEvenly(measured, { columns, height, firstHeight, gap: GAP, continuedHeight: CONTINUED_HEIGHT });
}

/** Measures its blocks and deals them out to pages itself, so that the preview breaks where the PDF does. */
export function ManyPages({ head, blocks: allBlocks, columns, className, pagesBefore = 0 }: Props): ReactElement {
  const { mostPages } = useContext(SheetContext);
  const blocks = useMemo(
    () => firstRows(allBlocks, mostPages * columns * MOST_ROWS_A_COLUMN),
    [allBlocks, mostPages, columns],
  );
  const isLoaded = useFontsLoaded();
  const [pages, setPages] = useState<Slice[][][] | null>(null);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isLoaded && !pages && body.current) setPages(measure(body.current, blocks, columns));
  }, [isLoaded, pages, blocks, columns]);

  const unbroken = [[blocks.map(({ rows }, block) => ({ block, from: 0, to: rows.length }))]];
  const total = pagesBefore + (pages?.length ?? 0);
  const isWhole = blocks === allBlocks;
  function folioOf(page: number): string {
    if (!pages) return WIDEST_FOLIO;
    if (!isWhole) return String(page);
    return total > 1 ? `${page} of ${total}` : '';
  }
  return (
    <>
      {keyed((pages ?? unbroken).slice(0, Math.max(1, mostPages - pagesBefore))).map(([number, page]) => (
        <Page key={number} className={className} folio={folioOf(pagesBefore + number + 1)}>
          <div className="sheet-body" ref={body} data-is-laying-out={!pages}>
            {number === 0 && head}
            <div className="sheet-flow" style={{ '--columns': columns } as CSSProperties}>
              {keyed(page).map(([key, slices]) => (
                <div key={key}>
                  {slices.map(
                    ({ block, from, to }) =>
                      blocks[block] && <Rows key={block} block={blocks[block]} from={from} to={to} />,
                  )}
                </div>
              ))}
            </div>
          </div>
        </Page>
      ))}
      {total > mostPages && (
        <p className="sheet-more">The preview ends here. The sheet has {isWhole ? total : 'more'} pages.</p>
      )}
    </>
  );
}
