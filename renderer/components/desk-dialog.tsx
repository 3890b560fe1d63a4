import { wantsRealDice } from '../actions/keyboard';
import { withRealDice } from '../store/campaign-store';
import { PlainButton } from './action-button';
import { Form, Problem, sendOnEnter } from './form';
import './desk-dialog.css';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Dialog, Modal, ModalOverlay } from 'react-aria-components';

interface Props {
  label: string;
  className?: string;
  onClose(): void;
  children: ReactNode;
}

interface DeskProps extends Props {
  /** It holds work that a stray click beside it must not throw away. */
  holdsWork?: boolean;
}

export function DeskDialog({ label, className = '', holdsWork, onClose, children }: DeskProps): ReactElement {
  return (
    <ModalOverlay className="overlay" isOpen isDismissable={!holdsWork} onOpenChange={onClose}>
      <Modal className={`floats modal ${className}`}>
        <Dialog aria-label={label}>{children}</Dialog>
      </Modal>
    </ModalOverlay>
  );
}

interface FormProps extends Props {
  submitLabel: string;
  /** For a form that is usually sent as it opens. */
  hasFocusOnSubmit?: boolean;
  /** For a form that closes itself, because its work can go on after it is sent. */
  staysOpen?: boolean;
  /** For a form that does something even when it is not sent: it takes the place of Cancel. */
  decline?: { label: string; does(): void };
  /** Returns why it cannot be done, which keeps the dialog open, or null. */
  onSubmit(): string | null;
}

/** Enter submits from any field, and Escape closes. */
export function FormDialog({
  label,
  className = '',
  submitLabel,
  hasFocusOnSubmit,
  staysOpen,
  decline,
  onSubmit,
  onClose,
  children,
}: FormProps): ReactElement {
  const [problem, setProblem] = useState<string | null>(null);
  const cancel = (): void => {
    decline?.does();
    onClose();
  };
  return (
    <DeskDialog label={label} className={`form-dialog ${className}`} onClose={cancel}>
      <Form
        onKeyDown={sendOnEnter}
        onSend={() => {
          const refusal = withRealDice(wantsRealDice(), onSubmit);
          setProblem(refusal);
          if (!refusal && !staysOpen) onClose();
        }}
      >
        <h2>{label}</h2>
        {children}
        <footer className="row">
          <button
            type="submit"
            className="button button-primary"
            // biome-ignore lint/a11y/noAutofocus: Enter has to work as soon as the dialog opens
            autoFocus={hasFocusOnSubmit}
          >
            {submitLabel} <kbd aria-hidden>Enter</kbd>
          </button>
          <PlainButton label={decline?.label ?? 'Cancel'} look="quiet" keyName="Esc" onClick={cancel} />
          <Problem text={problem} />
        </footer>
      </Form>
    </DeskDialog>
  );
}

/** For fields that are edited in place, and so have nothing to submit. */
export function EditDialog({ label, className = '', onClose, children }: Props): ReactElement {
  return (
    <DeskDialog label={label} className={`form-dialog ${className}`} onClose={onClose}>
      <div>
        <h2>{label}</h2>
        {children}
        <footer>
          <PlainButton label="Done" keyName="Esc" onClick={onClose} />
        </footer>
      </div>
    </DeskDialog>
  );
}
