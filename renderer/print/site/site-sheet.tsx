import './site-sheet.css';
import { counted } from '@shared/base/text/wording';
import { type Level, type Room, roomsOn } from '@shared/model/sites/site';
import { type PaperLine, type PaperSite, paperSite } from '@shared/views/print/site-sheet';
import { type CSSProperties, type ReactElement, useContext, useMemo, useState } from 'react';
import { keyed } from '../../components/keyed';
import { StillPicture } from '../../features/sites/level-picture';
import { type Block, ManyPages } from '../layout/many-pages';
import { Page, SheetContext, SheetHead, SheetProblem, type SheetProps } from '../layout/page';
import { passagesOf } from '../layout/passages';
import { creatureIndex, tableToBlock } from '../tables/tables-sheet';

type PaperLevel = PaperSite['levels'][number];

function paragraphs(text: string, className: string, lead?: string): ReactElement[] {
  return keyed(text.trim() ? passagesOf(text) : []).map(([index, passage]) => (
    <p key={index} className={className} data-opens={index === 0 || passage.opensParagraph}>
      {lead && index === 0 && <b>{lead}: </b>}
      {passage.text}
    </p>
  ));
}

function lineRows(lines: readonly PaperLine[]): ReactElement[] {
  return lines.flatMap(({ lead, text }) => paragraphs(text, 'site-line', lead));
}

function TurnTrack({ track }: { track: NonNullable<PaperLevel['track']> }): ReactElement {
  const key = [
    track.some(({ isCheck }) => isCheck) && 'W: check for wanderers.',
    track.some(({ isRest }) => isRest) && 'R: rest.',
  ];
  return (
    <>
      <div className="turn-track">
        {track.map(({ turn, isCheck, isRest }) => (
          <p key={turn}>
            <span>{turn}</span> <b>{`${isCheck ? 'W' : ''}${isRest ? 'R' : ''}`}</b>
          </p>
        ))}
      </div>
      <p className="table-remarks">A box is a turn, and six are an hour. {key.filter(Boolean).join(' ')}</p>
    </>
  );
}

function roomToBlock({ title, aside, readAloud, secret, lines }: PaperLevel['rooms'][number]): Block {
  const heading = (
    <h3 key="heading">
      <span>{title}</span> <small>{aside}</small>
    </h3>
  );
  const rows = [
    heading,
    ...paragraphs(readAloud, 'read-aloud'),
    ...paragraphs(secret, 'site-words'),
    ...lineRows(lines),
  ];
  return { title, className: 'site-room', rows };
}

function siteToBlocks({ notes, figures, levels, tables, creatures }: PaperSite): Block[] {
  const unprinted = new Map(tables.map((table) => [table.id, table]));
  function levelToBlocks({ level, text, track, rooms }: PaperLevel): Block[] {
    const table = unprinted.get(level.wanderingTableId ?? '');
    if (table) unprinted.delete(table.id);
    const rows = [
      <h2 key="heading" className="site-level">
        {level.name}
      </h2>,
      <p key="text">{text}</p>,
      ...(track ? [<TurnTrack key="track" track={track} />] : []),
    ];
    return [{ title: level.name, rows }, ...(table ? [tableToBlock(table)] : []), ...rooms.map(roomToBlock)];
  }
  return [
    ...(notes.trim() ? [{ title: 'Notes', mayBreak: true, rows: paragraphs(notes, 'site-words') }] : []),
    { title: 'By the turn', rows: [<h2 key="heading">By the turn</h2>, ...lineRows(figures)] },
    ...levels.flatMap(levelToBlocks),
    ...[...unprinted.values()].map(tableToBlock),
    ...creatureIndex(creatures),
  ];
}

interface PictureProps {
  siteName: string;
  level: Level;
  rooms: readonly Room[];
  folio: string;
}

function PicturePage({ siteName, level, rooms, folio }: PictureProps): ReactElement {
  const [state, setState] = useState<'loading' | 'shown' | 'missing'>('loading');
  const { width = 1, height = 1 } = level.picture?.size ?? {};
  return (
    <Page className="site-sheet" folio={folio}>
      <SheetHead title={siteName} kind={level.name} />
      <div
        className="site-picture"
        style={{ '--ratio': width / height } as CSSProperties}
        data-is-laying-out={state === 'loading'}
        onLoadCapture={() => setState('shown')}
        onErrorCapture={() => setState('missing')}
      >
        {state === 'missing' ? (
          <p>The picture is missing or damaged. It belongs in the “.images” folder beside the campaign.</p>
        ) : (
          <StillPicture level={level} rooms={rooms} />
        )}
      </div>
    </Page>
  );
}

export function SiteSheet({ campaign, request }: SheetProps<'site'>): ReactElement {
  const { mostPages } = useContext(SheetContext);
  const site = campaign.sites[request.siteId];
  const paper = useMemo(() => site && paperSite(campaign, request), [site, campaign, request]);
  const blocks = useMemo(() => (paper ? siteToBlocks(paper) : []), [paper]);
  if (!site || !paper) return <SheetProblem text="That site is not in this campaign." />;
  const pictured = paper.levels.flatMap(({ level }) => (level.picture ? level : []));
  const head = (
    <SheetHead title={paper.name} kind="key">
      {counted(paper.roomCount, 'room')} on {counted(paper.levels.length, 'level')}, with figures for {paper.rulesName}.
      Read aloud what has a bar beside it; the rest is secret.
    </SheetHead>
  );
  return (
    <>
      {keyed(pictured.slice(0, mostPages - 1)).map(([index, level]) => (
        <PicturePage
          key={level.id}
          siteName={site.name}
          level={level}
          rooms={roomsOn(site, level.id)}
          folio={String(index + 1)}
        />
      ))}
      <ManyPages
        className="tables-sheet site-sheet"
        head={head}
        blocks={blocks}
        columns={2}
        pagesBefore={pictured.length}
      />
    </>
  );
}
