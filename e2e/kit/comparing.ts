import { expect, type Locator, type Page } from '@playwright/test';
import { answerOf, showScreen } from './asking';

const comparisonTimeoutMs = 150_000;

/** A pane of the Replay screen. */
export const sideOf = (page: Page, name: 'A' | 'B'): Locator =>
  page.getByRole('region', { name: `Side ${name}`, exact: true });

const summaryOn = (page: Page) => page.getByRole('status', { name: 'Comparison', exact: true });

/** Waits until both answers have ended and are compared. */
async function compared(page: Page): Promise<void> {
  await expect(summaryOn(page)).toHaveAttribute('aria-busy', 'false', {
    timeout: comparisonTimeoutMs,
  });
}

/** Runs an action that puts another turn on side B, and waits for the new comparison. */
async function replacingB(page: Page, action: () => Promise<void>): Promise<void> {
  const b = sideOf(page, 'B');
  const before = (await b.count()) > 0 ? await b.getAttribute('data-session') : null;
  await action();
  await expect(b).not.toHaveAttribute('data-session', before ?? '', {
    timeout: comparisonTimeoutMs,
  });
  await compared(page);
}

/** Sends the turn on screen again, in Ask or in Replay, and waits for the comparison. */
export const rerun = (page: Page, { deployment }: { deployment?: string } = {}) =>
  replacingB(page, async () => {
    if (!deployment) return page.getByRole('button', { name: 'Re-run', exact: true }).click();
    await page.getByRole('button', { name: 'More ways to send it again' }).click();
    await page.getByRole('menuitem', { name: `On ${deployment}`, exact: true }).click();
  });

/** Sets two saved sessions side by side: the first that the library finds for each search. */
export async function openComparison(page: Page, searchA: string, searchB: string): Promise<void> {
  await showScreen(page, 'Replay');
  const searches = { A: searchA, B: searchB };
  for (const side of ['A', 'B'] as const) {
    const firstChoice = side === 'A' ? 'Choose a session' : 'Compare with…';
    await page
      .getByTitle(`Choose another session for ${side}`)
      .or(page.getByRole('button', { name: firstChoice, exact: true }))
      .click();
    const chooser = page.getByRole('dialog', { name: `Choose a session for ${side}` });
    await chooser.getByRole('searchbox').fill(searches[side]);
    await chooser.locator('[aria-busy=false]').getByRole('button').first().click();
    await expect(answerOf(sideOf(page, side))).toBeVisible();
  }
  await compared(page);
}

export interface ComparisonReading {
  /** The plain sentence, and any difference between the two requests. */
  summary: string;
  /** Source names. */
  sources: Record<'gained' | 'lost' | 'moved', string[]>;
  /** The words marked as only in A, and as only in B. */
  removed: string[];
  added: string[];
}

export async function readComparison(page: Page): Promise<ComparisonReading> {
  await compared(page);
  const named = (change: string) =>
    page
      .getByRole('table', { name: 'Source changes' })
      .getByRole('row')
      .filter({ has: page.getByRole('cell', { name: change, exact: true }) })
      .getByRole('rowheader')
      .allInnerTexts();
  return {
    summary: await summaryOn(page).innerText(),
    sources: {
      gained: await named('Gained'),
      lost: await named('Lost'),
      moved: await named('Moved'),
    },
    removed: await sideOf(page, 'A').getByRole('deletion').allInnerTexts(),
    added: await sideOf(page, 'B').getByRole('insertion').allInnerTexts(),
  };
}
