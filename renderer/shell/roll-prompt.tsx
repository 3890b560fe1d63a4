import { type NeededRoll, REFEREE } from '@shared/base/dice/dice';
import { readTypedDice, throwInstructions } from '@shared/base/dice/typed-dice';
import type { Needs } from '@shared/play/campaign/run-command';
import { answerPrompt, cancelPrompt } from '@shared/play/campaign/session';
import { describeEvent } from '@shared/views/combat/describe-event';
import { Dices } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { isKey, writtenKey } from '../actions/key-names';
import { PlainButton } from '../components/action-button';
import { keyed } from '../components/keyed';
import { changeSession, useOpen } from '../store/campaign-store';
import { notify } from '../store/notices';

const MOST_EVENTS_SHOWN = 3;

const VERDICTS = [
  { key: 'm', label: 'Made it', isMade: true },
  { key: 'f', label: 'Failed', isMade: false },
];

function verdictIn({ saveNeeds }: NeededRoll, text = ''): boolean | undefined {
  return saveNeeds === undefined ? undefined : VERDICTS.find(({ label }) => label === text)?.isMade;
}

function problemWith(roll: NeededRoll, text = ''): string | null {
  const { dice } = roll;
  const read = text.trim() === '' || verdictIn(roll, text) !== undefined ? null : readTypedDice(dice, text);
  return read && 'problem' in read ? read.problem : null;
}

function PromptForm({ rolls, events }: Needs): ReactElement {
  const [texts, setTexts] = useState<Record<string, string>>({});
  const [problems, setProblems] = useState<Record<string, string | null>>({});
  const form = useRef<HTMLFormElement>(null);
  const fields = (): HTMLInputElement[] => [...(form.current?.querySelectorAll('input') ?? [])];
  useEffect(() => form.current?.querySelector('input')?.focus(), []);

  function submit(rollsTheRest: boolean, given = texts): void {
    const found = rolls.map((roll) => problemWith(roll, given[roll.key]));
    setProblems(Object.fromEntries(rolls.map(({ key }, index) => [key, found[index] ?? null])));
    if (found.some(Boolean)) {
      fields()[found.findIndex(Boolean)]?.select();
      return;
    }
    const shown = rolls.flatMap((roll) => {
      const read = readTypedDice(roll.dice, given[roll.key] ?? '');
      const answer = verdictIn(roll, given[roll.key]) ?? ('shown' in read ? read.shown : undefined);
      return answer === undefined ? [] : [[roll.key, answer] as const];
    });
    const refusal = changeSession((session) => answerPrompt(session, Object.fromEntries(shown), rollsTheRest));
    if (refusal) notify({ tone: 'problem', text: refusal });
  }

  function giveVerdict({ key }: NeededRoll, index: number, label: string): void {
    const given = { ...texts, [key]: label };
    setTexts(given);
    setProblems({ ...problems, [key]: null });
    const next = fields()[index + 1];
    if (next) next.focus();
    else submit(false, given);
  }

  function onFieldKey(event: KeyboardEvent, roll: NeededRoll, index: number): void {
    const verdict = roll.saveNeeds !== undefined && VERDICTS.find(({ key }) => isKey(event, key));
    if (verdict) {
      event.preventDefault();
      event.stopPropagation();
      giveVerdict(roll, index, verdict.label);
    }
    if (event.key === 'Escape') changeSession(cancelPrompt);
    if (event.key !== 'Enter') return;
    event.preventDefault();
    const next = fields()[index + 1];
    const rollsTheRest = isKey(event, 'Mod+Enter');
    if (next && !rollsTheRest && !problemWith(roll, texts[roll.key])) next.focus();
    else submit(rollsTheRest);
  }

  const story = events.flatMap((event) =>
    event.type === 'rolled' || event.type === 'announced' || event.type === 'done' ? [] : describeEvent(event),
  );
  return (
    <form
      className="floats stack roll-prompt"
      aria-label="Roll the dice"
      ref={form}
      onSubmit={(event) => event.preventDefault()}
    >
      <header className="row">
        <Dices size={20} aria-hidden />
        <h2 className="grows">Your roll</h2>
        <small>A blank is rolled for you</small>
      </header>
      {keyed(story.slice(-MOST_EVENTS_SHOWN)).map(([key, text]) => (
        <p key={key} className="roll-prompt-story">
          {text}
        </p>
      ))}
      <ul>
        {rolls.map((roll, index) => {
          const { throwing, afterwards } = throwInstructions(roll.dice);
          const title = roll.roller.id === REFEREE.id ? roll.purpose : `${roll.roller.name}: ${roll.purpose}`;
          return (
            <li key={roll.key} data-is-save={roll.saveNeeds !== undefined}>
              <span>
                {title} {roll.note && <small>{roll.note}</small>}
              </span>
              <strong>{throwing}</strong>
              <input
                aria-label={title}
                aria-invalid={Boolean(problems[roll.key])}
                data-is-edited={Boolean(texts[roll.key])}
                value={texts[roll.key] ?? ''}
                onChange={(event) => {
                  setTexts({ ...texts, [roll.key]: event.target.value });
                  setProblems({ ...problems, [roll.key]: null });
                }}
                onKeyDown={(event) => onFieldKey(event, roll, index)}
              />
              {roll.saveNeeds === undefined ? (
                <small>{afterwards}</small>
              ) : (
                <span className="row chips">
                  {VERDICTS.map(({ key, label }) => (
                    <button
                      key={key}
                      type="button"
                      className="button"
                      tabIndex={-1}
                      onClick={() => giveVerdict(roll, index, label)}
                    >
                      {label} <kbd aria-hidden>{writtenKey(key)}</kbd>
                    </button>
                  ))}
                </span>
              )}
              {problems[roll.key] && (
                <span className="problem-text" role="alert">
                  {problems[roll.key]}
                </span>
              )}
            </li>
          );
        })}
      </ul>
      <footer className="row">
        <PlainButton label="Use these" look="primary" keyName="Enter" onClick={() => submit(false)} />
        <PlainButton label="Roll the rest for me" keyName={writtenKey('Mod+Enter')} onClick={() => submit(true)} />
        <PlainButton label="Cancel" look="quiet" keyName="Esc" onClick={() => changeSession(cancelPrompt)} />
      </footer>
    </form>
  );
}

/** Asks for real dice. It is not modal: the referee can look things up, or change them, while it waits. */
export function RollPrompt(): ReactElement | null {
  const prompt = useOpen(({ session }) => session.prompt);
  const stepCount = useOpen(({ session }) => session.isMidStep && session.undoSteps.at(-1)?.patches.length);
  // The next turn of a loop can ask for rolls with the very same names, and must start blank.
  return prompt && <PromptForm key={`${stepCount}/${prompt.rolls.map(({ key }) => key).join()}`} {...prompt} />;
}
