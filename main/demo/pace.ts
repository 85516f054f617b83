const slowestPace = 10;

/** The user's factor on the demos' delays. Anything but a number from 0 to 10 leaves them as they are. */
export function chosenPace(setting = process.env.GENIE_CONSOLE_DEMO_PACE): number {
  const pace = setting?.trim() ? Number(setting.replace(',', '.')) : 1;
  return pace >= 0 && pace <= slowestPace ? pace : 1;
}
