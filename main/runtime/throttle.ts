/** Runs `work` as soon as it is asked to, but never twice within `intervalMs`. */
export class Throttle {
  private timer?: NodeJS.Timeout;
  private lastRun = -Infinity;

  constructor(
    private readonly intervalMs: number,
    private readonly work: () => void,
  ) {}

  request(): void {
    this.timer ??= setTimeout(
      () => {
        this.timer = undefined;
        this.lastRun = performance.now();
        this.work();
      },
      Math.max(0, this.lastRun + this.intervalMs - performance.now()),
    );
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
