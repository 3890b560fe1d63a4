import type { ReactElement } from 'react';
import { writtenKey } from '../actions/key-names';
import { actionGroups } from '../actions/registry';
import { DeskDialog } from '../components/desk-dialog';
import { show } from '../store/view-store';

const STANDING_KEYS = [
  {
    title: 'Dice and fields',
    rows: [
      ['Type your own dice for one action', 'Shift'],
      ['Keep what you typed', 'Enter'],
      ['Put it back', 'Esc'],
      ['Link to something, in a note', '['],
      ['Change hit points or rations by', '−6, +4'],
    ],
  },
  {
    title: 'On the map',
    rows: [
      ['Move the cursor', 'Arrows'],
      ['Choose or paint that hex', 'Enter'],
      ['Pan', 'Shift+Arrows'],
      ['Zoom', '+ −'],
    ],
  },
];

export function KeysDialog(): ReactElement {
  const offered = actionGroups();
  // Several parts of a screen may offer actions under one title.
  const groups = [...new Set(offered.map(({ title }) => title))].map((title) => ({
    title,
    rows: offered
      .flatMap((group) => (group.title === title ? group.actions : []))
      .flatMap(({ id, label, keys }) => (keys?.[0] && id !== 'blocked' ? [[label, writtenKey(keys[0])]] : [])),
  }));
  return (
    <DeskDialog label="Keys" className="keys-dialog" onClose={() => show({ dialog: null })}>
      <h2>Keys on this screen</h2>
      <div className="keys-columns">
        {[...groups, ...STANDING_KEYS]
          .filter(({ rows }) => rows.length > 0)
          .map(({ title, rows }) => (
            <section key={title}>
              <h3>{title}</h3>
              {rows.map(([label, key]) => (
                <p key={key} className="row">
                  <span className="grows clipped">{label}</span>
                  <kbd>{key}</kbd>
                </p>
              ))}
            </section>
          ))}
      </div>
    </DeskDialog>
  );
}
