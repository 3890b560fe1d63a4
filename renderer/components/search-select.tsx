import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, ComboBox, Input, ListBox, ListBoxItem, Popover } from 'react-aria-components';
import type { Option } from './choice-controls';

interface Props {
  label: string;
  value: string | null;
  options: readonly Option[];
  onChange(id: string): void;
  placeholder?: string;
}

/** For a list too long to scan: type a few letters, then choose. */
export function SearchSelect({ label, value, options, onChange, placeholder }: Props): ReactElement {
  return (
    <ComboBox
      className="search-select"
      aria-label={label}
      defaultItems={options}
      value={value}
      onChange={(id) => id !== null && id !== value && onChange(String(id))}
    >
      <Input placeholder={placeholder} onFocus={(event) => event.target.select()} />
      <Button>
        <Search size={13} aria-hidden />
      </Button>
      <Popover className="popover">
        <ListBox className="option-list">{(option: Option) => <ListBoxItem>{option.label}</ListBoxItem>}</ListBox>
      </Popover>
    </ComboBox>
  );
}
