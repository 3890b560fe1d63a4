/** Colours here are always written `#rrggbb`. */

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

function byteToText(value: number): string {
  const byte = Math.round(Math.min(255, Math.max(0, value)));
  return byte.toString(16).padStart(2, '0');
}

function colourOf(channels: number[]): string {
  return `#${channels.map(byteToText).join('')}`;
}

export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  return colourOf(channelsOf(from).map((value, index) => value + ((target[index] ?? 0) - value) * share));
}

/** Scales brightness and colourfulness separately, since a plain mix with black turns every wash to mud. */
export function retone(colour: string, brightness: number, colourfulness: number): string {
  const channels = channelsOf(colour);
  const grey = channels.reduce((sum, value) => sum + value) / 3;
  return colourOf(channels.map((value) => grey * brightness + (value - grey) * colourfulness));
}

export function faded(colour: string, opacity: number): string {
  return colour + byteToText(opacity * 255);
}
