import type { Guard } from '../backend/guard';
import { daysAgo } from '../calendar';
import type { Routes } from '../http/router';
import { operator } from '../identity/realm';
import { likePattern } from '../backend/like-pattern';

export const firstCitizen = 1001;
export const citizenCount = 900;

export const subjectOf = (citizen: number) => `citizen-${citizen}`;

function accounts() {
  const since = new Date(daysAgo(200)).toISOString();
  const account = (sub: string, loginName: string, fullName: string, role: string) => ({
    loginName,
    email: `${loginName}@example.org`,
    fullName,
    roles: [role],
    sub,
    createdAt: since,
    updatedAt: since,
  });
  const citizens = Array.from({ length: citizenCount }, (_, index) => {
    const number = firstCitizen + index;
    return account(subjectOf(number), `citizen${number}`, `Citizen ${number}`, 'user');
  });
  return [account(operator.sub, operator.preferred_username, 'Operator', 'admin'), ...citizens].map(
    (user, index) => ({ _key: String(index + 1), ...user }),
  );
}

export const userRoutes = (guard: Guard): Routes => ({
  'GET /api/admin/users/search': guard.forAdmins(({ query }) => {
    const { term = '', field = 'all' } = query;
    const like = likePattern(term);
    const found = accounts().filter(({ loginName, fullName, email, roles }) => {
      if (field === 'exactEmail') return email === term.toLowerCase();
      const byField = new Map([
        ['name', [loginName, fullName]],
        ['email', [email]],
        ['role', roles],
      ]);
      return (byField.get(field) ?? [...byField.values()].flat()).some(like);
    });
    const [limit, offset] = [Math.min(Number(query.limit) || 20, 1000), Number(query.offset) || 0];
    return { users: found.slice(offset, offset + limit), total: found.length, limit, offset };
  }),
});
