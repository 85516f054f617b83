import { expect, type Locator, type Page } from '@playwright/test';
import { showScreen } from './asking';

/** What is left out stays as the console found it, or as it was. */
export interface DeploymentSettings {
  name?: string;
  route?: 'backend' | 'direct';
  product?: 'genie' | 'opea';
  /** Null for "No sign-in". */
  signIn?: { issuer?: string; clientId?: string } | null;
  idleLimitSeconds?: number;
  batchRate?: number;
}

export interface NewDeployment extends DeploymentSettings {
  address: string;
  /** Trusts the server's certificate, if it has this SHA-256 fingerprint (`AB:CD:…`). */
  fingerprint?: string;
  /** Adds it although nothing that the console knows answers there. */
  anyway?: boolean;
}

const button = (within: Locator | Page, name: string) =>
  within.getByRole('button', { name, exact: true });

const picker = (page: Page) =>
  page.getByRole('banner').getByRole('combobox', { name: 'Deployment', exact: true });

/** The title bar's account of who is signed in to the current deployment. */
export const signInStatus = (page: Page) =>
  page.getByRole('group', { name: 'Sign-in', exact: true });

/** Waits for `outcome`. If the dialog shows a problem instead, that is thrown. */
async function unlessRefused(dialog: Locator, outcome: Locator): Promise<void> {
  const problem = dialog.getByRole('alert').first();
  await problem.or(outcome).first().waitFor();
  if (await problem.isVisible()) throw new Error(await problem.innerText());
}

async function closed(dialog: Locator): Promise<void> {
  await unlessRefused(dialog, dialog.page().locator('body').filter({ hasNot: dialog }));
}

async function fillSettings(
  dialog: Locator,
  settings: DeploymentSettings & { address?: string },
): Promise<void> {
  const { name, address, route, product, signIn, idleLimitSeconds, batchRate } = settings;
  const choices = {
    Product: product,
    Route: route,
    'Sign-in': signIn === null ? 'none' : signIn && 'keycloak',
  };
  const texts = {
    Name: name,
    Address: address,
    Issuer: signIn?.issuer,
    Client: signIn?.clientId,
    'Idle limit': idleLimitSeconds?.toString(),
    'Batch rate': batchRate?.toString(),
  };
  for (const [label, value] of Object.entries(choices)) {
    if (value) await dialog.getByLabel(label, { exact: true }).selectOption(value);
  }
  for (const [label, value] of Object.entries(texts)) {
    if (value !== undefined) await dialog.getByLabel(label, { exact: true }).fill(value);
  }
}

/** Adds a deployment and makes it the current one. It does not sign in. */
export async function addDeployment(page: Page, deployment: NewDeployment): Promise<void> {
  const { address, fingerprint, anyway, ...settings } = deployment;
  const dialog = page.getByRole('dialog', { name: 'Connect a deployment' });
  const add = button(dialog, 'Add deployment');
  await picker(page).selectOption({ label: 'Connect a deployment…' });
  await dialog.getByLabel('Address').fill(address);
  await button(dialog, 'Continue').click();
  if (fingerprint) {
    await expect(dialog).toContainText(fingerprint, { ignoreCase: true });
    await button(dialog, 'Trust this certificate').click();
  }
  if (anyway) {
    await add.or(button(dialog, 'Add it anyway')).waitFor();
    if (!(await add.isVisible())) await button(dialog, 'Add it anyway').click();
  }
  await unlessRefused(dialog, add);
  await fillSettings(dialog, settings);
  await add.click();
  await closed(dialog);
}

/** Opens Settings, and gives the deployment's row there. */
async function rowOf(page: Page, name: string): Promise<Locator> {
  await showScreen(page, 'Settings');
  return page
    .getByRole('region', { name: 'Deployments' })
    .getByRole('listitem', { name, exact: true });
}

export async function editDeployment(
  page: Page,
  name: string,
  settings: DeploymentSettings & { address?: string },
): Promise<void> {
  const dialog = page.getByRole('dialog', { name: `Edit ${name}` });
  await button(await rowOf(page, name), 'Edit').click();
  await fillSettings(dialog, settings);
  await button(dialog, 'Save').click();
  await closed(dialog);
}

export async function removeDeployment(page: Page, name: string): Promise<void> {
  const row = await rowOf(page, name);
  await button(row, 'Remove').click();
  await button(page, 'Remove deployment').click();
  await row.waitFor({ state: 'detached' });
}

export async function chooseDeployment(page: Page, name: string): Promise<void> {
  const labelled = (route: string) =>
    picker(page).getByRole('option', { name: `${name} · ${route} route`, exact: true });
  const id = await labelled('backend').or(labelled('direct')).getAttribute('value');
  await picker(page).selectOption(id);
}

/**
 * Signs in to the current deployment, and opens no browser. `visit` gets the sign-in link: it must
 * log in there, on this computer, and follow the redirect back to the console.
 */
export async function signIn(page: Page, visit: (link: string) => Promise<unknown>): Promise<void> {
  const dialog = page.getByRole('dialog', { name: /^Sign in to / });
  const link = dialog.getByRole('textbox', { name: 'Sign-in link' });
  await button(signInStatus(page), 'More ways to sign in').click();
  await page.getByRole('menuitem', { name: 'Use a link in another browser' }).click();
  await unlessRefused(dialog, link);
  await visit(await link.inputValue());
  await closed(dialog);
  await expect(signInStatus(page)).toContainText('signed in');
}

export async function signOut(page: Page): Promise<void> {
  await signInStatus(page).getByRole('button', { name: 'signed in' }).click();
  await button(page.getByRole('dialog', { name: 'Account' }), 'Sign out').click();
  await expect(signInStatus(page)).toContainText('Signed out');
}
