import { expect, type Locator, type Page } from '@playwright/test';

const answerTimeoutMs = 150_000;

export async function showScreen(
  page: Page,
  name: 'Ask' | 'Replay' | 'Health' | 'Queries' | 'Documents' | 'Suites' | 'Settings',
): Promise<void> {
  await page.getByRole('link', { name, exact: true }).click();
}

/** Clicks only if there is another screen to leave, or something open that a click closes or waits for. */
async function reachAsk(page: Page): Promise<void> {
  const uncovered = page.locator('body:not(:has(dialog[open], [role=dialog], [role=menu]))');
  const link = uncovered.locator('a[href="#ask"][aria-current=page]');
  if ((await link.count()) === 0) await showScreen(page, 'Ask');
}

const turnsOn = (page: Page) => page.getByRole('region', { name: /^Turn \d+$/ });

const turnIdsOn = (page: Page) =>
  turnsOn(page).evaluateAll((turns) => turns.map((turn) => turn.getAttribute('data-turn')));

export const answerOf = (within: Locator | Page) =>
  within.getByRole('article', { name: /^Answer/ });

const verdictOf = (turn: Locator) => turn.getByRole('group', { name: 'Verdict' });

/** Waits until a turn has ended, however it went. */
export async function finished(turn: Locator): Promise<Locator> {
  // `toBeVisible` would describe the whole page at every look, in case that look is its last.
  await verdictOf(turn).waitFor({ timeout: answerTimeoutMs });
  return turn;
}

/** On the first start: has the demo answer its first question, and gives that turn. */
export async function tryDemo(page: Page): Promise<Locator> {
  await page.getByRole('button', { name: 'Try the demo' }).click();
  return finished(turnsOn(page).first());
}

export async function newSession(page: Page): Promise<void> {
  await reachAsk(page);
  await page.getByRole('button', { name: 'New', exact: true }).click();
  await expect(turnsOn(page)).toHaveCount(0);
}

export interface AskOptions {
  /** A code such as `FR`. */
  language?: string;
}

/** Sends a question in the open session, and gives its turn while it still streams. */
export async function send(
  page: Page,
  question: string,
  { language }: AskOptions = {},
): Promise<Locator> {
  await reachAsk(page);
  const box = page.getByRole('textbox', { name: 'Question', exact: true });
  // A session that is still loading would show its turns late, and pass them off as new.
  await expect(page.locator('.conversation-pane[aria-busy=true]')).toHaveCount(0);
  await box.fill(question);
  if (language)
    await page.getByRole('combobox', { name: 'Language' }).selectOption(language.toUpperCase());
  // It may start a new session, so the count of turns before it does not give its place.
  const earlier = await turnIdsOn(page);
  let place = -1;
  const findPlace = async () =>
    (place = (await turnIdsOn(page)).findIndex((id) => !earlier.includes(id)));
  await box.press('Enter');
  await expect.poll(findPlace, { timeout: answerTimeoutMs, intervals: [25] }).not.toBe(-1);
  return turnsOn(page).nth(place);
}

/** Sends a question, and gives its turn once that has ended. */
export const ask = async (page: Page, question: string, options?: AskOptions) =>
  finished(await send(page, question, options));

export interface VerdictReading {
  /** `complete`, `cut`, `failed` and so on. */
  outcome: string;
  /** Codes such as `marker-leak`, the most important first. */
  findings: string[];
  /** The verdict as it is worded on screen. */
  text: string;
  answer: string;
  sources: string[];
}

export async function readVerdict(turn: Locator): Promise<VerdictReading> {
  const verdict = verdictOf(await finished(turn));
  // The check of its sources starts when the answer is in view, and may add findings.
  const checking = turn.locator('[data-checking]');
  await checking.evaluateAll((chips) => chips[0]?.scrollIntoView({ block: 'nearest' }));
  await expect(checking).toHaveCount(0, { timeout: answerTimeoutMs });
  const findings = await verdict.getByRole('listitem').all();
  return {
    outcome: (await verdict.getAttribute('data-outcome')) ?? '',
    findings: await Promise.all(
      findings.map(async (item) => (await item.getAttribute('data-finding')) ?? ''),
    ),
    text: await verdict.innerText(),
    answer: (await answerOf(turn).innerText()).trim(),
    sources: await turn
      .getByRole('list', { name: 'Sources' })
      .getByRole('listitem')
      .allInnerTexts(),
  };
}
