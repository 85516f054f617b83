import type { DemoFault } from '#contract/demo';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';

const says = definePhrases('demoSwitches', {
  noSwitch: 'The demo has no switch for “{name}”.',
  choose: 'Choose one of: {names}.',
});

const serviceNames = [
  'nginx',
  'keycloak',
  'backend',
  'arango-vector-db',
  'chatqna-xeon-backend-server',
  'embedding',
  'retriever-arango-service',
  'reranker',
  'vllm',
  'vllm-translation-guardrail',
  'document-repository',
] as const;
export type ServiceName = (typeof serviceNames)[number];

/** What the demo has been told to get wrong. */
export class Switchboard {
  private readonly stopped = new Set<ServiceName>();

  constructor(public fault: DemoFault = 'none') {}

  isRunning(service: ServiceName): boolean {
    return !this.stopped.has(service);
  }

  setRunning(dockerName: string, running: boolean): void {
    const service =
      serviceNames.find((name) => name === dockerName) ??
      refuse(
        'unknown-service',
        says.noSwitch({ name: dockerName }),
        says.choose({ names: [...serviceNames] }),
      );
    if (running) this.stopped.delete(service);
    else this.stopped.add(service);
  }

  controls(): { fault: DemoFault; services: Record<string, boolean> } {
    const services = Object.fromEntries(serviceNames.map((name) => [name, this.isRunning(name)]));
    return { fault: this.fault, services };
  }
}
