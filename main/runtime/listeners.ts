/** Listeners of one kind of event. A subscription ends with its signal. */
export class Listeners<Event = void> {
  private readonly listeners = new Set<(event: Event) => void>();

  add(listener: (event: Event) => void, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    this.listeners.add(listener);
    signal?.addEventListener('abort', () => this.listeners.delete(listener), { once: true });
  }

  notify(event: Event): void {
    for (const listener of this.listeners) listener(event);
  }
}
