import type { Campaign } from '../model/campaign/campaign';
import { partyMap } from '../model/world/world';
import { playersMap, playersSituation } from '../views/players/players-view';
import type { PlayersUpdate } from './contract';

/** Remembers what one page has been sent. A change to a secret sends nothing, not even an empty message. */
export class PlayersFeed {
  #mapSources: unknown[] = [];
  #knownText = '';
  #situationText = '';

  /** The parts of the view that differ from last time. */
  changesIn(campaign: Campaign): PlayersUpdate {
    const update: PlayersUpdate = {};

    // Patches keep the identity of whatever they leave alone, so most changes never look at the map.
    const { lost } = campaign.party;
    const sources = [partyMap(campaign), campaign.terrains, lost?.sightings, lost?.trueTrail];
    if (sources.some((source, index) => source !== this.#mapSources[index])) {
      const knownText = JSON.stringify(playersMap(campaign));
      if (knownText !== this.#knownText) update.knownText = knownText;
      this.#knownText = knownText;
      this.#mapSources = sources;
    }

    const situationText = JSON.stringify(playersSituation(campaign));
    if (situationText !== this.#situationText) update.situationText = situationText;
    this.#situationText = situationText;
    return update;
  }
}
