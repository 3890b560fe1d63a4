import {
  BookOpen,
  Dices,
  type LucideIcon,
  Map as MapIcon,
  PawPrint,
  Printer,
  Settings,
  Swords,
  Users,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { BestiaryScreen } from '../features/bestiary/bestiary-screen';
import { FightScreen } from '../features/fight/fight-screen';
import { JournalScreen } from '../features/journal/journal-screen';
import { PartyScreen } from '../features/party/party-screen';
import { PrintScreen } from '../features/print/print-screen';
import { SettingsScreen } from '../features/settings/settings-screen';
import { TablesScreen } from '../features/tables/tables-screen';
import { TravelScreen } from '../features/travel/travel-screen';
import type { ScreenId } from '../store/view-store';

export const SCREENS: Record<ScreenId, { name: string; icon: LucideIcon; Screen: ComponentType }> = {
  travel: { name: 'Travel', icon: MapIcon, Screen: TravelScreen },
  fight: { name: 'Fight', icon: Swords, Screen: FightScreen },
  party: { name: 'Party', icon: Users, Screen: PartyScreen },
  tables: { name: 'Tables', icon: Dices, Screen: TablesScreen },
  bestiary: { name: 'Bestiary', icon: PawPrint, Screen: BestiaryScreen },
  journal: { name: 'Journal', icon: BookOpen, Screen: JournalScreen },
  print: { name: 'Print', icon: Printer, Screen: PrintScreen },
  settings: { name: 'Settings', icon: Settings, Screen: SettingsScreen },
};
