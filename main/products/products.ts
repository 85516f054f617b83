import { isDemo } from '#contract/demo';
import type { Deployment } from '#contract/deployment';
import type { Capabilities, ProductId, ProductSigns } from '#contract/product';
import { genie } from './genie/genie';
import { opea } from './opea/opea';
import type { Product } from './product';

const products: Record<ProductId, Product> = { genie, opea };

export function capabilitiesOf({ id, product }: Pick<Deployment, 'id' | 'product'>): Capabilities {
  const { has } = products[product];
  // No citizen shares a demo's model.
  return isDemo(id) ? { ...has, paced: false } : has;
}

export const servicesOf = ({ product }: Pick<Deployment, 'product'>) => products[product].services;

/** Both products run ChatQnA, and only GENIE.AI puts anything in front of it. */
export const recognise = ({ backend, signIn }: ProductSigns): ProductId =>
  backend || signIn ? 'genie' : 'opea';
