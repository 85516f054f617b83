import type { Deployment } from '#contract/deployment';
import type { ServiceSettings } from '#contract/monitoring';
import type { Preset, Role, Service } from '#contract/service';
import { definePhrases } from '#contract/phrase';
import { capabilitiesOf, servicesOf } from '../products/products';

const says = definePhrases('added-service', {
  effect: 'What citizens notice of this added service is not known.',
});

const addedService = (name: string, { type, probePath = '/health' }: ServiceSettings): Preset => ({
  name,
  label: name,
  subject: name,
  type,
  probePath,
  needs: [],
  onMap: true,
  impact: 'unknown',
  effect: says.effect,
});

/** One deployment's services: its product's preset, with the user's changes. */
export class Registry {
  readonly services: Service[];
  /** The service at the deployment's own address. While it fails, no other can be seen. */
  readonly entrance: Role;

  constructor(deployment: Deployment) {
    const { route, monitoring } = deployment;
    const preset = servicesOf(deployment);
    const changes = new Map(Object.entries(monitoring.services));
    const added = [...changes].filter(([name]) => !preset.some((each) => each.name === name));
    const all = [...preset, ...added.map(([name, settings]) => addedService(name, settings))];
    this.services = all.map((service) => {
      const settings = changes.get(service.name) ?? {};
      const alsoNeeded = added.filter(([, { neededBy }]) => neededBy === service.name);
      return {
        ...service,
        needs: [...service.needs, ...alsoNeeded.map(([name]) => name)],
        onMap: service.onMap ?? false,
        added: !preset.includes(service),
        settings: { ...settings, disabled: settings.disabled ?? service.disabled ?? false },
      };
    });
    const atChatQnA = route === 'direct' && !this.playing('chatqna')?.settings.address;
    this.entrance = capabilitiesOf(deployment).gateway && !atChatQnA ? 'gateway' : 'chatqna';
  }

  /** The service in this role, unless the preset has none or the user has disabled it. */
  playing(role: Role): Service | undefined {
    return this.services.find((each) => each.role === role && !each.settings.disabled);
  }

  /** By its Docker name or its OpenTelemetry name. */
  named(name: string): Service | undefined {
    return this.services.find((each) => each.name === name || each.otelNames?.includes(name));
  }

  /** Whether `service` needs `other`, directly or through services that citizens depend on. */
  restsOn(service: Service, other: Service): boolean {
    const reached = new Set([service]);
    for (const each of reached) {
      if (each !== service && each.impact === 'none') continue;
      for (const needed of each.needs.flatMap((name) => this.named(name) ?? [])) {
        // Inner services call back to the backend. Followed, that would make all rest on all.
        if (needed.role !== 'backend' || each.role === 'router') reached.add(needed);
      }
    }
    return other !== service && reached.has(other);
  }
}
