import { ActionButton, PlainButton } from '../../components/action-button';
import './backups.css';
import { type Glimpse, IN_THE_FILE, ON_SCREEN, type OtherVersion } from '@shared/model/campaign/backups';
import { glimpseOf } from '@shared/views/journal/glimpse';
import { Split } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { bridge } from '../../bridge';
import { DeskDialog } from '../../components/desk-dialog';
import { useCampaign, useOpen } from '../../store/campaign-store';
import { madeAtText } from './backups-dialog';

interface CardProps {
  title: string;
  when: string;
  glimpse: Glimpse | null;
  problem?: string;
  choice: string;
  /** Null while a choice is being carried out. */
  onChoose: (() => void) | null;
}

function VersionCard({ title, when, glimpse, problem, choice, onChoose }: CardProps): ReactElement {
  return (
    <section className="stack version" aria-label={title}>
      <header>
        <h3>{title}</h3>
        <small>{when}</small>
      </header>
      <strong>{glimpse?.gameDate ?? 'It does not open'}</strong>
      <p className="last-entry">{glimpse ? (glimpse.lastEntry ?? 'Nothing is in the journal yet.') : problem}</p>
      <small className="clipped">
        {glimpse && [glimpse.name, glimpse.party.join(', ')].filter(Boolean).join(' · ')}
      </small>
      {!problem && (
        <button type="button" className="button" disabled={!onChoose} onClick={onChoose ?? undefined}>
          {choice}
        </button>
      )}
    </section>
  );
}

function Choice({ others }: { others: OtherVersion[] }): ReactElement {
  const [isAsking, setAsking] = useState(true);
  const [isChoosing, setChoosing] = useState(false);
  const campaign = useCampaign();
  const fileName = useOpen(({ saveStatus }) => saveStatus.fileName);
  const title = `There are ${others.length === 1 ? 'two' : others.length + 1} versions`;
  const cause = others.some(({ id }) => id === IN_THE_FILE)
    ? `Another program changed ${fileName}. Until you choose, it is left alone, and play here is saved beside it.`
    : `${fileName} was changed or moved while it was open, and the version that was being played is set aside.`;
  const close = (): void => setAsking(false);

  function choose(id: string): void {
    setChoosing(true);
    void bridge.chooseVersion(id).finally(() => setChoosing(false));
  }

  return (
    <div className="row save-banner" role="alert">
      <Split size={16} aria-hidden />
      <span className="grows">
        <strong>{title}.</strong> {cause}
      </span>
      <ActionButton action={{ label: 'Choose…', does: () => setAsking(true) }} />
      {isAsking && (
        <DeskDialog label={title} className="form-dialog is-wide" onClose={close}>
          <div>
            <h2>{title}</h2>
            <p>{cause} Whichever you do not choose is kept as a backup.</p>
            <div className="versions">
              <VersionCard
                title="On your screen"
                when="Now"
                glimpse={glimpseOf(campaign)}
                choice="Keep this one"
                onChoose={isChoosing ? null : () => choose(ON_SCREEN)}
              />
              {others.map(({ id, savedAt, glimpse, problem }) => (
                <VersionCard
                  key={id}
                  title={id === IN_THE_FILE ? 'In the file' : 'Set aside'}
                  when={madeAtText({ madeAt: savedAt })}
                  glimpse={glimpse}
                  problem={problem}
                  choice="Switch to this one"
                  onChoose={isChoosing ? null : () => choose(id)}
                />
              ))}
            </div>
            <footer>
              <PlainButton label="Decide later" look="quiet" keyName="Esc" onClick={close} />
            </footer>
          </div>
        </DeskDialog>
      )}
    </div>
  );
}

/** Asks once, and then stays as a banner until the referee has chosen. */
export function TwoVersions(): ReactElement | null {
  const others = useOpen(({ saveStatus }) => saveStatus.otherVersions);
  return others.length > 0 ? <Choice others={others} /> : null;
}
