import './link-picker.css';
import { type BegunLink, begunLink, type LinkOffer, linkOffers } from '@shared/views/notes/link-offers';
import { type CSSProperties, type ReactElement, useEffect, useEffectEvent, useId, useState } from 'react';
import { useCampaignStore } from '../store/campaign-store';

type Field = HTMLInputElement | HTMLTextAreaElement;

interface Picking {
  field: Field;
  begun: BegunLink;
  offers: LinkOffer[];
  marked: number;
  position: CSSProperties;
}

const [WIDTH, HEIGHT] = [380, 260];
const SETS_THE_LINES = [
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'font-variant-numeric',
  'line-height',
  'padding',
  'border',
];

/** A field does not say where its letters are, so the text up to the bracket is laid out again over it. */
function positionBeside(field: Field, index: number): CSSProperties {
  const box = field.getBoundingClientRect();
  const style = getComputedStyle(field);
  const copy = document.body.appendChild(document.createElement('div'));
  copy.className = 'link-picker-copy';
  for (const name of SETS_THE_LINES) copy.style.setProperty(name, style.getPropertyValue(name));
  const isOneLine = field instanceof HTMLInputElement;
  copy.style.width = isOneLine ? 'max-content' : `${box.width}px`;
  copy.textContent = field.value.slice(0, index);
  const bracket = copy.appendChild(document.createElement('span'));
  // The rest of its word decides which line it is on.
  bracket.textContent = field.value.slice(index).split(/\s/, 1).join('');
  const at = bracket.getBoundingClientRect();
  copy.remove();
  const down = box.top - field.scrollTop;
  const [top, bottom] = isOneLine ? [box.top, box.bottom] : [down + at.top, down + at.bottom];
  return {
    width: WIDTH,
    left: Math.max(0, Math.min(box.left + at.left - field.scrollLeft, innerWidth - WIDTH - 8)),
    ...(bottom + HEIGHT < innerHeight ? { top: bottom + 2 } : { bottom: innerHeight - top + 2 }),
  };
}

function pickingIn(field: EventTarget | null): Picking | null {
  const campaign = useCampaignStore.getState().open?.session.campaign;
  const isField = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  if (!campaign || !isField || !field.matches('[data-takes-links], [data-takes-links] *')) return null;
  const begun = begunLink(field.value, field.selectionEnd ?? 0);
  const offers = begun ? linkOffers(campaign, begun.letters) : [];
  return begun && offers[0] ? { field, begun, offers, marked: 0, position: positionBeside(field, begun.start) } : null;
}

function take({ field, begun }: Picking, { typed }: LinkOffer): void {
  field.setSelectionRange(begun.start, begun.end);
  // The only way to type for the referee that the field's own undo can take back.
  document.execCommand('insertText', false, typed);
}

const LEAVING_KEYS = ['ArrowLeft', 'ArrowRight', 'Home', 'End', 'PageUp', 'PageDown'];

/** Offers links after a `[`, in any field that has `data-takes-links` or is inside something that has. */
export function LinkPicker(): ReactElement | null {
  const [picking, setPicking] = useState<Picking | null>(null);
  const id = useId();

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!picking || event.isComposing) return;
    const { offers, marked } = picking;
    const { key, shiftKey } = event;
    const offer = offers[marked];
    if (LEAVING_KEYS.includes(key)) return setPicking(null);
    if (key === 'Escape') setPicking(null);
    else if (key === 'ArrowDown') setPicking({ ...picking, marked: (marked + 1) % offers.length });
    else if (key === 'ArrowUp') setPicking({ ...picking, marked: (marked + offers.length - 1) % offers.length });
    else if ((key === 'Enter' || key === 'Tab') && !shiftKey && offer) take(picking, offer);
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('keydown', onKeyDown, { capture: true, signal });
    // After the field has heard, or drawing this list would put its old text back.
    window.addEventListener('input', ({ target }) => setPicking(pickingIn(target)), { signal });
    for (const type of ['focusout', 'click', 'wheel']) {
      window.addEventListener(type, () => setPicking(null), { signal, passive: true });
    }
    return () => listening.abort();
  }, []);

  useEffect(() => {
    if (!picking) return;
    const { field, marked } = picking;
    field.setAttribute('aria-controls', id);
    field.setAttribute('aria-activedescendant', `${id}-${marked}`);
    return () => {
      field.removeAttribute('aria-controls');
      field.removeAttribute('aria-activedescendant');
    };
  }, [picking, id]);

  // It is always there, so that a dialog knows to leave it within reach.
  return (
    <div data-react-aria-top-layer>
      {picking && (
        <div
          id={id}
          role="listbox"
          aria-label="Link to"
          className="floats option-list link-picker"
          style={picking.position}
        >
          {picking.offers.map((offer, index) => (
            <div
              key={offer.key}
              id={`${id}-${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={index === picking.marked}
              data-selected={index === picking.marked || undefined}
              onMouseDown={(event) => {
                event.preventDefault();
                take(picking, offer);
              }}
            >
              <span className="clipped">{offer.name}</span>
              <small className="clipped">{offer.aside}</small>
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
