import type { Product } from '../product';
import { answerServices } from './answer-services';
import { frontServices } from './front-services';
import { supportingServices } from './supporting-services';

export const genie: Product = {
  has: {
    signIn: true,
    gateway: true,
    categories: true,
    storedQueries: true,
    documents: true,
    logs: true,
    idleOverrides: true,
    paced: true,
  },
  // GENIE.AI has no endpoint that lists its Docker services. These go from the outside in.
  services: [...frontServices, ...answerServices, ...supportingServices],
};
