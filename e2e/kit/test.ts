import { test as base } from '@playwright/test';
import { launchConsole, type LaunchOptions, type RunningConsole } from './launch';

export interface ConsoleFixtures {
  /** Opens a console that is closed when the test ends. */
  launch: (options?: LaunchOptions) => Promise<RunningConsole>;
  /** A console with a fresh data folder. `page` is its window. */
  app: RunningConsole;
}

export interface ConsoleOptions {
  /** An installed console to drive; by default `GENIE_CONSOLE_PATH`, else this package's build. */
  executablePath: string | undefined;
}

export const test = base.extend<ConsoleFixtures & ConsoleOptions>({
  executablePath: [process.env.GENIE_CONSOLE_PATH, { option: true }],
  launch: async ({ executablePath }, provide) => {
    const launched: RunningConsole[] = [];
    await provide(async (options) => {
      const running = await launchConsole({ executablePath, ...options });
      launched.unshift(running);
      return running;
    });
    for (const running of launched) await running.close();
  },
  app: async ({ launch }, provide) => provide(await launch()),
  page: ({ app }, provide) => provide(app.page),
});
