import { labelOfLocal } from '../../model/map/hex-map';
import { plainLine } from '../journal/markdown';
import type { Recap } from './recap';
import type { RecapMap } from './recap-journey';

/** In place of the picture, for players who keep a map of their own. */
function waysText({ map, scale, ways }: RecapMap): string[] {
  return ways.flatMap((way) => {
    const labels = way.map((hex) => labelOfLocal(map, hex, scale)).filter((label, at, all) => label !== all[at - 1]);
    return labels.length > 1 ? `Our way, by our map: ${labels.join(' → ')}.` : [];
  });
}

export function recapToMarkdown({ campaignName, title, facts, map, whereabouts, sections }: Recap): string {
  const blocks = [
    `# ${plainLine(`${campaignName}: ${title}`)}`,
    `*${plainLine(facts.join(' · '))}*`,
    ...[...(map ? waysText(map) : []), whereabouts].filter(Boolean).map(plainLine),
    ...sections.flatMap(({ heading, lines }) =>
      lines.length > 0 ? [`## ${heading}`, lines.map((line) => `- ${plainLine(line)}`).join('\n')] : [],
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}
