import type { Routes } from '../http/router';
import type { Stack } from '../stack';
import type { Guard } from './guard';

/** What the backend says about itself and its services. */
export function serviceRoutes({ library, telemetry }: Stack, guard: Guard): Routes {
  const categories = [...new Set(library.files.map(({ category }) => category))];
  return {
    'GET /api/health': () => ({
      status: 'ok',
      serverTime: new Date().toISOString(),
      uptime: `${telemetry.uptimeSeconds()} seconds`,
    }),

    'GET /api/services/categories': async (call) => {
      await guard.user(call);
      return categories.map((name, index) => ({
        catKey: String(index + 1),
        catCode: name.toLowerCase(),
        name,
        children: library.files.filter((file) => file.category === name).map((f) => f.service),
      }));
    },

    'GET /api/admin/logs/summary': async (call) => {
      await guard.admin(call);
      return { success: true, data: telemetry.logSummary() };
    },
  };
}
