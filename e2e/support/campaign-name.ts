// Renaming the campaign is the simplest edit that a referee can make, so tests of saving use it.
import { expect } from '@playwright/test';
import type { RunningApp } from './running-app';

export async function expectCampaign(app: RunningApp, name: string): Promise<void> {
  await expect(app.page.getByTestId('campaign-name')).toHaveText(name);
}

/** Leaves the field with its text typed and not yet committed. */
export async function typeCampaignName(app: RunningApp, name: string): Promise<void> {
  await expect(app.page.getByTestId('campaign-name')).toBeVisible();
  await app.chooseMenu('View', 'Settings');
  await app.page.getByLabel('Campaign name').fill(name);
}

export async function renameCampaign(app: RunningApp, name: string): Promise<void> {
  await typeCampaignName(app, name);
  await app.page.getByLabel('Campaign name').blur();
  await expectCampaign(app, name);
}
