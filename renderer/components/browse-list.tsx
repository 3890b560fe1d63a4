import { bestNamed } from '@shared/base/text/best-named';
import { type ReactElement, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { ListBox, ListBoxItem, ListLayout, Virtualizer } from 'react-aria-components';
import { DraftInput } from './inline-field';

export interface BrowseItem {
  id: string;
  label: string;
  detail: ReactNode;
  /** Also searched, but not shown. */
  keywords?: string;
}

interface Props {
  title: string;
  items: readonly BrowseItem[];
  selectedId: string | null;
  onSelect(id: string): void;
  /** It is a list within a page, and not the screen's own. */
  isNested?: boolean;
  /** Buttons beside the title. */
  headerExtras?: ReactNode;
  /** Filters, under the search box. */
  children?: ReactNode;
}

const ROW_HEIGHT = 30;

function releaseFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Names such as "Wilderness: Forest" differ at their ends, so it is the middle that is cut. */
function Label({ text }: { text: string }): ReactElement {
  const cut = text.lastIndexOf(': ');
  return (
    <span className="browse-label" title={text}>
      {cut > 0 && <span className="clipped">{text.slice(0, cut + 1)}</span>}
      {cut > 0 && ' '}
      <span className="clipped">{text.slice(cut > 0 ? cut + 2 : 0)}</span>
    </span>
  );
}

function rowOf(item: BrowseItem): ReactElement {
  return (
    <ListBoxItem textValue={item.label}>
      <Label text={item.label} />
      <small>{item.detail}</small>
    </ListBoxItem>
  );
}

/** The searchable left-hand column of a reference screen. */
export function BrowseList({
  title,
  items,
  selectedId,
  onSelect,
  isNested,
  headerExtras,
  children,
}: Props): ReactElement {
  const Heading = isNested ? 'h3' : 'h1';
  const [query, setQuery] = useState('');
  const found = useMemo(() => bestNamed(items, query), [items, query]);
  const list = useRef<HTMLDivElement>(null);
  const selectedIndex = found.findIndex(({ id }) => id === selectedId);
  // One that is added or renamed may land out of sight. The rows are laid out a frame after they are given.
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const top = selectedIndex * ROW_HEIGHT;
      const box = list.current;
      if (box && top >= 0 && (top + ROW_HEIGHT <= box.scrollTop || top >= box.scrollTop + box.clientHeight))
        box.scrollTop = top - box.clientHeight / 2;
    });
    return () => cancelAnimationFrame(frame);
  }, [selectedIndex]);
  return (
    <div className="browse-list">
      <header className="row">
        <Heading className="grows">{title}</Heading>
        {headerExtras}
      </header>
      <div className="stack">
        <DraftInput
          type="search"
          label={`Search ${title.toLowerCase()}`}
          placeholder={`Search ${items.length}`}
          value={query}
          onChange={setQuery}
          onKeyDown={(event) => event.key === 'Enter' && found[0] && onSelect(found[0].id)}
        />
        {children}
      </div>
      <Virtualizer layout={ListLayout} layoutOptions={{ rowHeight: ROW_HEIGHT }}>
        <ListBox
          ref={list}
          className="option-list"
          aria-label={title}
          items={found}
          selectionMode="single"
          selectionBehavior="replace"
          disallowEmptySelection
          selectedKeys={selectedId ? [selectedId] : []}
          onSelectionChange={(keys) => onSelect(String([...keys][0]))}
          // The list would take the screen's keys for letters of a name.
          onPointerUpCapture={() => requestAnimationFrame(releaseFocus)}
          renderEmptyState={() => (
            <p className="muted">{query ? 'Nothing matches. Try fewer letters.' : 'Nothing to list.'}</p>
          )}
        >
          {rowOf}
        </ListBox>
      </Virtualizer>
    </div>
  );
}
