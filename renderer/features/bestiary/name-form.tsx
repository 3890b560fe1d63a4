import { type ReactElement, useState } from 'react';
import { Form, FormField } from '../../components/form';

interface Props {
  label: string;
  example: string;
  /** Returns why it was refused, or null. */
  onAdd(name: string): string | null;
  onClose(): void;
}

/** A name is enough to add a creature or a spell. */
export function NameForm({ label, example, onAdd, onClose }: Props): ReactElement {
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  return (
    <Form
      className="row fields"
      aria-label={label}
      onKeyDown={(event) => event.key === 'Escape' && onClose()}
      onSend={() => {
        const refusal = onAdd(name);
        if (refusal) setProblem(refusal);
        else onClose();
      }}
    >
      <FormField
        hasFocusAtFirst
        label="Its name"
        placeholder={example}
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
    </Form>
  );
}
