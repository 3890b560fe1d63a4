import { type ReactElement, useState } from 'react';
import { FormField } from '../../components/form-field';

interface Props {
  /** Returns why it was refused, or null. */
  onAdd(name: string): string | null;
  onClose(): void;
}

export function NewCreatureForm({ onAdd, onClose }: Props): ReactElement {
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  return (
    <form
      className="row fields"
      aria-label="New creature"
      onKeyDown={(event) => event.key === 'Escape' && onClose()}
      onSubmit={(event) => {
        event.preventDefault();
        const refusal = onAdd(name);
        if (refusal) setProblem(refusal);
        else onClose();
      }}
    >
      <FormField
        hasFocusAtFirst
        label="Its name"
        placeholder="bog imp"
        value={name}
        problem={problem}
        onChange={(text) => {
          setName(text);
          setProblem(null);
        }}
      />
      <button type="submit" className="button button-primary">
        Add
      </button>
    </form>
  );
}
