import { uniq } from 'es-toolkit';
import type { Guard } from '../backend/guard';
import type { Routes } from '../http/router';
import type { Stack } from '../stack';

/** The categories in display order, with their French names. Other languages fall back to English. */
const frenchNames = {
  Identity: 'Identité',
  Family: 'Famille',
  Taxes: 'Impôts',
  Business: 'Entreprises',
  Transport: 'Transports',
  Health: 'Santé',
  Benefits: 'Prestations',
  Education: 'Éducation',
  Housing: 'Logement',
  Environment: 'Environnement',
};

export function categoryRoutes({ knowledgeBase }: Stack, guard: Guard): Routes {
  const servicesOf = (name: string) =>
    uniq(knowledgeBase.documents.filter((d) => d.category === name).map(({ service }) => service));

  return {
    'GET /api/service-categories/categories': guard.forUsers(({ query }) =>
      Object.entries(frenchNames).map(([nameEN, french], index) => ({
        catKey: String(index + 1),
        name: query.locale === 'fr' ? french : nameEN,
        nameEN,
        children: servicesOf(nameEN).map((name, child) => ({
          _key: `${index + 1}-${child + 1}`,
          name,
          nameEN: name,
        })),
      })),
    ),
    'GET /api/services/categories': guard.forUsers(({ request, response }) => {
      const location = request.url?.replace('/services/', '/service-categories/');
      response.writeHead(301, { location }).end();
    }),
  };
}
