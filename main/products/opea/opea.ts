import type { Product } from '../product';
import { opeaServices } from './services';

export const opea: Product = {
  has: {
    signIn: false,
    gateway: false,
    categories: false,
    storedQueries: false,
    documents: false,
    logs: false,
    idleOverrides: false,
    paced: false,
  },
  services: opeaServices,
};
