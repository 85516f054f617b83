import type { Capabilities } from '#contract/product';
import type { Preset } from '#contract/service';

export interface Product {
  has: Capabilities;
  services: Preset[];
}
