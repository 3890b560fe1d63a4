import './deeds.css';
import { typedNumber } from '@shared/base/text/typed-number';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Delve } from '@shared/model/sites/delve';
import { MOST_CHECK_BONUS } from '@shared/play/party/checks';
import { shownTasks } from '@shared/views/sites/deeds';
import { type ReactElement, useState } from 'react';
import { perform, type UiAction, useActions } from '../../../actions/registry';
import { ActionMenu } from '../../../components/action-button';
import { recordsToOptions, Select } from '../../../components/choice-controls';
import { DeskDialog } from '../../../components/desk-dialog';
import { Problem } from '../../../components/form';
import { DraftInput } from '../../../components/inline-field';
import { attempt } from '../../../store/campaign-store';

const KEYS = { search: 's', listen: 'l', force: 'o', unlock: 'o', disarm: 'd' };
const SKILL_KEYS = [...'123456789abcdefghijklmnopqrstuvwxyz'];
const HOW_TO_MODIFY = `Give the modifier as a whole number from −${MOST_CHECK_BONUS} to +${MOST_CHECK_BONUS}.`;
const [BEST, NO_ROOM] = ['best placed', 'no room'];

type Deed = UiAction & { detail: string };

function DeedButton({ deed, keyName = deed.keys?.[0] }: { deed: Deed; keyName?: string | undefined }): ReactElement {
  return (
    <button
      type="button"
      className="button deed"
      aria-disabled={deed.blockedBy ? true : undefined}
      title={deed.blockedBy ?? `${deed.detail}. With Shift, real dice.`}
      onClick={(event) => perform(deed, event.shiftKey)}
    >
      <span className="clipped">{deed.label}</span>
      {keyName && <kbd aria-hidden>{keyName.toUpperCase()}</kbd>}
      <small className="clipped">{deed.detail}</small>
    </button>
  );
}

function SkillsDialog({ skills, onClose }: { skills: Deed[]; onClose(): void }): ReactElement {
  return (
    <DeskDialog label="Skills" className="form-dialog" onClose={onClose}>
      <div>
        <h2>Skills</h2>
        <fieldset
          className="deed-buttons"
          ref={(list) => list?.querySelector('button')?.focus()}
          onKeyDown={(event) => {
            // With Shift, a digit's key gives a sign.
            const pressed = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toLowerCase();
            const skill = event.ctrlKey || event.metaKey ? undefined : skills[SKILL_KEYS.indexOf(pressed)];
            if (!skill) return;
            event.preventDefault();
            perform(skill, event.shiftKey);
          }}
        >
          {skills.map((skill, index) => (
            <DeedButton key={skill.id} deed={skill} keyName={SKILL_KEYS[index]} />
          ))}
        </fieldset>
      </div>
    </DeskDialog>
  );
}

/** One key tries it. Who tries and the modifier are for that try alone. */
export function DeedsPanel({ campaign, delve }: { campaign: Campaign; delve: Delve }): ReactElement {
  const [characterId, setCharacterId] = useState(BEST);
  const [modifier, setModifier] = useState('');
  const [way, setWay] = useState<{ from: string; id: string } | null>(null);
  const [isChoosing, setIsChoosing] = useState(false);
  const typed = /^\s*[+\-−]?\s*$/.test(modifier) ? 0 : typedNumber(modifier);
  const problem = Number.isInteger(typed) && Math.abs(typed) <= MOST_CHECK_BONUS ? null : HOW_TO_MODIFY;
  const shown = shownTasks(campaign, delve, { characterId, bonus: problem ? 0 : typed });
  const here = delve.roomId ?? delve.levelId;
  const wayId = way?.from === here ? way.id : shown.likelyWayId;
  const behindId = shown.ways.find(({ id }) => id === wayId)?.id ?? null;

  function send(command: Parameters<typeof attempt>[0]): string | null {
    setCharacterId(BEST);
    setModifier('');
    setIsChoosing(false);
    return attempt(command);
  }

  const tasks = shown.tasks.map(
    ({ task, command, blockedBy, ...words }): Deed => ({
      ...words,
      id: `try-${task}`,
      keys: [KEYS[task]],
      blockedBy: problem ?? blockedBy,
      does: () => send({ ...command, behindId }),
    }),
  );
  const skills = shown.skills.map(
    ({ command, ...words }): Deed => ({ ...words, blockedBy: problem, does: () => send(command) }),
  );
  const choose: Deed = {
    id: 'choose-skill',
    label: 'Skills…',
    detail: shown.skilled,
    keys: ['k'],
    does: () => setIsChoosing(true),
  };
  const deeds = skills.length > 0 ? [...tasks, choose] : tasks;
  const more: UiAction[] = shown.hasTries
    ? [{ id: 'allow-new-tries', label: 'Allow new tries here', does: { type: 'allow-new-tries' } }]
    : [];
  useActions('Try', [...deeds, ...more, ...skills]);

  return (
    <section className="stack deeds" aria-label="Try">
      <header className="row">
        <h3 className="grows">Try</h3>
        {more.length > 0 && <ActionMenu label="More about tries" actions={more} />}
        <Select
          label="Who tries"
          value={shown.chosenId ?? BEST}
          options={[{ id: BEST, label: 'Best placed' }, ...recordsToOptions(shown.able)]}
          onChange={setCharacterId}
        />
        <DraftInput
          label="Modifier to the next try"
          placeholder="Modifier"
          title="To the next try, in points of its die. More is better."
          aria-invalid={Boolean(problem)}
          value={modifier}
          onChange={setModifier}
          onKeyDown={(event) => ['Enter', 'Escape'].includes(event.key) && event.currentTarget.blur()}
        />
      </header>
      <Problem text={problem} />
      <div className="deed-buttons">
        {deeds.map((deed) => (
          <DeedButton key={deed.id} deed={deed} />
        ))}
      </div>
      {shown.ways.length > 0 && (
        <Select
          label="Secret door to be found here"
          value={behindId ?? NO_ROOM}
          options={[{ id: NO_ROOM, label: 'No secret door to find here' }, ...shown.ways]}
          onChange={(id) => setWay({ from: here, id })}
        />
      )}
      {isChoosing && <SkillsDialog skills={skills} onClose={() => setIsChoosing(false)} />}
    </section>
  );
}
