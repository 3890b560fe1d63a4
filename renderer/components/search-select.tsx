import { capitalised } from '@shared/base/text/wording';
import { asListed } from '@shared/model/bestiary/creature';
import type { Campaign } from '@shared/model/campaign/campaign';
import { Search } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useMemo, useState } from 'react';
import { Button, ComboBox, Input, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import { Captioned, type Option, Select } from './choice-controls';

interface CreatureSelectProps {
  creatures: Campaign['creatures'];
  value: string | null;
  onChange(creatureId: string): void;
}

export function CreatureSearch({
  creatures,
  ...search
}: CreatureSelectProps & Pick<Props, 'label' | 'placeholder'>): ReactElement {
  const options = useMemo(
    () =>
      Object.values(creatures)
        .map(asListed)
        .map(({ id, name, plural }) => ({ id, label: capitalised(plural), otherName: name }))
        .sort((a, b) => a.label.localeCompare(b.label)),
    [creatures],
  );
  return <SearchSelect {...search} options={options} />;
}

export function CreatureSelect(props: CreatureSelectProps): ReactElement {
  return (
    <Captioned caption="Of what">
      <CreatureSearch {...props} label="Creature" placeholder="Type a name" />
    </Captioned>
  );
}

/** By name, and found by their group too. */
export function tableOptions({ tables }: Pick<Campaign, 'tables'>): Option[] {
  return Object.values(tables)
    .map(({ id, name, group }) => ({ id, label: name, ...(group && { otherName: `${name} ${group}`, aside: group }) }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

const MOST_TO_SCAN = 20;

/** For a list that may be of any length: a plain select while it is short, and a search once it is long. */
export function ListSelect({
  className,
  ...props
}: Omit<Props, 'onLeave' | 'asTyped' | 'keepsEnter'> & { className?: string }): ReactElement {
  return props.options.length > MOST_TO_SCAN ? (
    <SearchSelect {...props} keepsEnter />
  ) : (
    <Select {...props} className={className} />
  );
}

interface Props {
  label: string;
  value: string | null;
  options: readonly Option[];
  onChange(id: string): void;
  placeholder?: string;
  /** For one that is called up by a key: it opens with the focus, and says when it is left. */
  onLeave?(): void;
  /** Offers, last, what has been typed, where that is no option's name. */
  asTyped?(text: string): Option;
  /** The Enter that takes a match does not also send the form around it. */
  keepsEnter?: boolean;
}

/** Those that begin with the letters come first, so that "wolves" finds wolves before rime wolves. */
function matching(options: readonly Option[], query: string): Option[] {
  const letters = query.trim().toLowerCase();
  const namesOf = ({ label, otherName = label }: Option): string[] => [label.toLowerCase(), otherName.toLowerCase()];
  const exact = options.filter((option) => namesOf(option).includes(letters));
  const beginning = options.filter((option) => namesOf(option).some((name) => name.startsWith(letters)));
  const containing = options.filter((option) => namesOf(option).some((name) => name.includes(letters)));
  const words = letters.split(/\s+/);
  const scattered = options.filter((option) =>
    namesOf(option).some((name) => words.every((word) => name.includes(word))),
  );
  return [...new Set([...exact, ...beginning, ...containing, ...scattered])];
}

const MOST_LISTED = 300;
/** No id begins with a bracket. */
const THE_REST = '(rest)';

/** Thousands of rows take seconds to draw. The chosen one is always kept, since the field reads its name from the list. */
function shortened(found: readonly Option[], keptIds: readonly (string | null | undefined)[]): readonly Option[] {
  const kept = found.filter(({ id }, index) => index < MOST_LISTED || keptIds.includes(id));
  const rest = found.length - kept.length;
  return rest > 0 ? [...kept, { id: THE_REST, label: `${rest} more: type to narrow the list` }] : found;
}

/** For a list too long to scan: type a few letters, and Enter or Tab takes the first match. */
export function SearchSelect(props: Props): ReactElement {
  const { label, value, options, onChange, placeholder, onLeave, asTyped, keepsEnter } = props;
  const [query, setQuery] = useState('');
  const text = query.trim();
  const isNew = text !== '' && !options.some((option) => option.label.toLowerCase() === text.toLowerCase());
  const typed = asTyped && isNew ? asTyped(text) : null;
  const found = options.some((option) => option.id === value && option.label === query)
    ? options
    : [...matching(options, query), ...(typed ? [typed] : [])];

  function takeFirst(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key === 'Escape') onLeave?.();
    const isPointedAt = event.currentTarget.hasAttribute('aria-activedescendant');
    const isTyped = text !== '' && found !== options;
    if (keepsEnter && isTyped && event.key === 'Enter') event.preventDefault();
    if ((event.key === 'Enter' || event.key === 'Tab') && isTyped && !isPointedAt && found[0]) onChange(found[0].id);
  }

  return (
    <ComboBox
      className="search-select"
      aria-label={label}
      items={shortened(found, [value, typed?.id])}
      disabledKeys={[THE_REST]}
      allowsEmptyCollection
      {...(onLeave && { autoFocus: true, menuTrigger: 'focus', onBlur: onLeave })}
      value={value}
      onInputChange={setQuery}
      onChange={(id) => id !== null && id !== value && onChange(String(id))}
    >
      <Input
        placeholder={placeholder}
        // The list fakes a focus event when its marked option is filtered out, in the middle of a word.
        onFocus={(event) => event.isTrusted && event.target.select()}
        onKeyDownCapture={takeFirst}
      />
      <Button>
        <Search size={13} aria-hidden />
      </Button>
      <Popover className="floats popover">
        <ListBox className="option-list" renderEmptyState={() => <span className="muted">Nothing by that name</span>}>
          {(option: Option) => (
            <ListBoxItem textValue={option.label}>
              {option.label} {option.aside && <small>{option.aside}</small>}
            </ListBoxItem>
          )}
        </ListBox>
      </Popover>
    </ComboBox>
  );
}
