import { definePhrases } from './phrase';

export const productIds = ['genie', 'opea'] as const;
export type ProductId = (typeof productIds)[number];

export const productNames = definePhrases('productName', {
  genie: 'GENIE.AI',
  opea: 'Stock OPEA ChatQnA',
});

/** What a deployment has. Code asks this, and never which product it is. */
export interface Capabilities {
  /** A Keycloak realm, whose roles decide what an account may read. */
  signIn: boolean;
  /** A gateway and a backend stand before ChatQnA. */
  gateway: boolean;
  categories: boolean;
  storedQueries: boolean;
  /** A knowledge base that can be listed and read. */
  documents: boolean;
  logs: boolean;
  /** Its ChatQnA accepts some overrides that then do nothing. */
  idleOverrides: boolean;
  /** Citizens share its model, so batches keep to the deployment's `batchRate`. */
  paced: boolean;
}

/** What a product's answers hold. A turn is read from its recording alone, so this is a table. */
export const answerTraits: Record<ProductId, { envelope: boolean; translation: boolean }> = {
  genie: { envelope: true, translation: true },
  opea: { envelope: false, translation: false },
};

/** What was seen at an address, or given with it. */
export interface ProductSigns {
  backend: boolean;
  signIn: boolean;
}

/** For the layers below `main/products`. */
export interface Products {
  capabilitiesOf(deployment: { id: string; product: ProductId }): Capabilities;
  recognise(signs: ProductSigns): ProductId;
}
