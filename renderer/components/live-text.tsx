import './live-text.css';
import { minus } from '@shared/base/text/wording';
import type { Dwellers } from '@shared/model/sites/site';
import type { Command } from '@shared/play/campaign/commands';
import { liveSpans } from '@shared/views/notes/live-text';
import { statLineIn } from '@shared/views/notes/stat-line';
import { Fragment, type ReactElement, type ReactNode, useId, useMemo } from 'react';
import { Dialog, DialogTrigger, Popover, Pressable } from 'react-aria-components';
import { useShallow } from 'zustand/react/shallow';
import { perform } from '../actions/registry';
import { useCampaign, useOpen } from '../store/campaign-store';
import { openSpot } from '../store/open-spot';
import { useView } from '../store/view-store';
import { ActionButton } from './action-button';
import { StatLine } from './figures';
import { keyed } from './keyed';

interface RollerProps {
  command: Extract<Command, { type: 'roll-dice' | 'roll-table' }>;
  words: string;
}

function Roller({ command, words }: RollerProps): ReactElement {
  const askedBy = useId();
  const rolled = useView(({ rolls }) => rolls.find((roll) => roll.askedBy === askedBy));
  return (
    <>
      <button
        type="button"
        className="live-link"
        title="Roll it. With Shift, type real dice"
        onClick={({ shiftKey }) => perform({ label: words, does: { ...command, askedBy } }, shiftKey)}
      >
        {words}
      </button>
      {rolled && (
        <output className="live-result">
          <span className="die" title={rolled.source}>
            {minus(rolled.total ?? 0)}
          </span>
          {rolled.text && ` ${rolled.text}`}
        </output>
      )}
    </>
  );
}

function CreatureGlance({ creatureId }: { creatureId: string }): ReactNode {
  const campaign = useCampaign();
  const creature = campaign.creatures[creatureId];
  if (!creature) return null;
  const { figures, text } = statLineIn(campaign, creature);
  const open = (): void => openSpot({ kind: 'creature', id: creatureId });
  return (
    <Dialog className="live-creature" aria-label={creature.name}>
      <h3>{creature.name}</h3>
      <StatLine figures={figures.map((each) => `${each.label}\u00a0${each.text}`).join(' · ')} attacks={text} />
      <ActionButton look="quiet" action={{ label: 'Open in the bestiary', does: open }} />
    </Dialog>
  );
}

export interface LiveTextProps {
  text: string;
  /** Of the room that the text is about. */
  dwellers?: readonly Dwellers[] | undefined;
}

/** A note whose dice and tables roll on a click, and whose other links open. It is inline, and only text. */
export function LiveText({ text, dwellers }: LiveTextProps): ReactElement {
  const world = useOpen(
    useShallow(({ session: { campaign } }) => {
      const { people, maps, sites, threads, creatures, tables } = campaign;
      return { people, maps, sites, threads, creatures, tables };
    }),
  );
  const spans = useMemo(() => liveSpans(world, text, dwellers), [world, text, dwellers]);
  // Keyed by the text, so that a result does not stay beside other words.
  return (
    <span key={text} className="live-text">
      {keyed(spans).map(([key, { words, link, isUnknown }]) => (
        <Fragment key={key}>
          {!link && !isUnknown && words}
          {isUnknown && (
            <span className="unknown-link" title="Nothing, or more than one hex, goes by this name">
              {words}
            </span>
          )}
          {link?.kind === 'dead' && (
            <s className="dead-link" title="What this linked to has been deleted">
              {words}
            </s>
          )}
          {link?.kind === 'page' && (
            <button
              type="button"
              className="live-link is-page"
              title={`Open this ${link.target.kind}`}
              onClick={() => openSpot(link.target)}
            >
              {words}
            </button>
          )}
          {link?.kind === 'dice' && <Roller words={words} command={{ type: 'roll-dice', dice: link.dice }} />}
          {link?.kind === 'table' && <Roller words={words} command={{ type: 'roll-table', tableId: link.tableId }} />}
          {link?.kind === 'creature' && (
            <DialogTrigger>
              <Pressable>
                <button type="button" className="live-link is-creature">
                  {words}
                </button>
              </Pressable>
              <Popover className="floats popover" placement="bottom start">
                <CreatureGlance creatureId={link.creatureId} />
              </Popover>
            </DialogTrigger>
          )}
        </Fragment>
      ))}
    </span>
  );
}
