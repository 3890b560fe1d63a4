import type { Terrain } from '@shared/model/map/terrain';
import type { Inks } from './drawing';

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

export type Theme = 'light' | 'dark';

export interface Palette {
  theme: Theme;
  desk: string;
  paper: string;
  ink: string;
  accent: string;
  shore: string;
  shallows: string;
  coast: string;
  river: string;
  riverBank: string;
  waterName: string;
  landName: string;
  iconHalo: string;
  road: string;
  roadCasing: string;
  trail: string;
  footprint: string;
  /** `seen` and `unknown` are its opacity over hexes in those states. */
  veil: { colour: string; edge: string; seen: number; unknown: number };
  icon: Inks;
}

export const PALETTES: Record<Theme, Palette> = {
  light: {
    theme: 'light',
    desk: '#e4dac3',
    paper: '#f3ecdc',
    ink: '#2b2620',
    accent: '#9c3423',
    shore: '#ece1bf',
    shallows: '#eef3e6',
    coast: '#3c4a4c',
    river: '#9cc0ca',
    riverBank: '#46707f',
    waterName: '#2c5565',
    landName: '#43341f',
    iconHalo: '#f3ecdcb0',
    road: '#f6e7bd',
    roadCasing: '#6b4a2b',
    trail: '#5f4024',
    footprint: '#7a2c1e',
    veil: { colour: '#e6e4e2', edge: '#4a475a', seen: 0.27, unknown: 0.54 },
    icon: { line: '#2b2620', body: '#fbf6e8', shade: '#2b262040', highlight: '#c0714f' },
  },
  dark: {
    theme: 'dark',
    desk: '#141311',
    paper: '#1d1b18',
    ink: '#e9e0cd',
    accent: '#e58a68',
    shore: '#48422f',
    shallows: '#4a6c76',
    coast: '#a9bab4',
    river: '#47717f',
    riverBank: '#7ba5b2',
    waterName: '#a9ccd6',
    landName: '#dccda8',
    iconHalo: '#ddd2b990',
    road: '#c4a46c',
    roadCasing: '#1d1b18',
    trail: '#c4a46c',
    footprint: '#eab092',
    veil: { colour: '#15161d', edge: '#b4b8cc', seen: 0.24, unknown: 0.44 },
    icon: { line: '#171512', body: '#ddd2b9', shade: '#17151250', highlight: '#c9805f' },
  },
};

/** A terrain has one colour, chosen for paper; the dark theme's is worked out from it. */
export function washOf(terrain: { colour: string; isWater?: boolean }, theme: Theme): string {
  if (theme === 'light') return terrain.colour;
  return terrain.isWater ? retone(terrain.colour, 0.2, 0.65) : retone(terrain.colour, 0.28, 0.44);
}

/** Glyphs are drawn in deeper and paler tones of their own wash, so that names and roads stand out above them. */
export function inksOf(terrain: Terrain, theme: Theme): Inks {
  const wash = washOf(terrain, theme);
  if (theme === 'dark') {
    const line = retone(terrain.colour, terrain.isWater ? 0.5 : 0.7, 0.9);
    return { line, body: mix(wash, line, 0.16), shade: faded('#0c0b0a', 0.42), highlight: mix(line, '#e9e0cd', 0.3) };
  }
  const line = terrain.isWater ? retone(wash, 0.62, 1.3) : mix(retone(wash, 0.4, 1), '#3d3122', 0.3);
  return { line, body: mix(wash, '#f8f3dc', 0.3), shade: faded(line, 0.3), highlight: '#fdfbf4' };
}

/** An area's colour, deepened or paled until a line or a name in it can be read. */
export function tintInkOf(colour: string, theme: Theme): string {
  return mix(colour, PALETTES[theme].ink, 0.5);
}
