import type { Question } from '@shared/exchange/importers/reading';
import type { ReactElement } from 'react';
import { Select } from '../../components/choice-controls';

interface QuestionsProps {
  questions: readonly Question[];
  onAnswer(id: string, answer: string): void;
}

export function Questions({ questions, onAnswer }: QuestionsProps): ReactElement {
  const headings = [...new Set(questions.map(({ heading }) => heading))];
  return (
    <>
      {headings.map((heading) => (
        <section key={heading} className="import-questions" aria-label={heading}>
          <h3>{heading}</h3>
          {questions
            .filter((question) => question.heading === heading)
            .map(({ id, label, options, answer }) => (
              <div key={id} className="row">
                <span className="grows" aria-hidden>
                  {label}
                </span>
                <Select label={label} value={answer} options={options} onChange={(chosen) => onAnswer(id, chosen)} />
              </div>
            ))}
        </section>
      ))}
    </>
  );
}
