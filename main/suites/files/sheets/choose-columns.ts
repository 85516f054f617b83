import { definePhrases, firstFew, type Words } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { columnRoles } from '#contract/suite-import';
import type { ColumnRole, ImportChoice, ImportChoices } from '#contract/suite-import';
import { quoted } from '../refuse-at';
import { columnName, meaningOf, sureness } from './column-headers';

const says = definePhrases('sheetColumns', {
  missing: 'The sheet has no column {wanted}.',
  chooseOneOf: 'Its columns are {headers}.',
  unused: 'These columns are not used: {headers}.',
});

/** Every column with one of these roles counts, so there is nothing to choose. */
const listRoles: ColumnRole[] = ['must_cite', 'must_contain', 'must_not_contain'];

const mostOptions = 50;

const letterOf = (index: number): string =>
  (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') +
  String.fromCharCode(65 + (index % 26));

export interface Columns {
  /** The indexes of the columns that hold each role. */
  byRole: Partial<Record<ColumnRole, number[]>>;
  choices: ImportChoice[];
  notes: Words[];
}

/** Gives each column its role, by what the operator chose or else by its header. */
export function chooseColumns(headers: string[], given: ImportChoices): Columns {
  const named = headers.flatMap((name, at) => (name ? { name, at, ...meaningOf(name) } : []));
  const listed = (columns: typeof named) =>
    firstFew(
      columns.slice(0, 1000).map(({ name }) => quoted(name)),
      10,
    );

  const find = (wanted: string) =>
    named.find(({ at }) => letterOf(at) === wanted) ??
    named.find(({ name }) => columnName(name) === columnName(wanted)) ??
    refuse(
      'suite-invalid',
      says.missing({ wanted: quoted(wanted) }),
      says.chooseOneOf({ headers: listed(named) }),
    );

  const byRole: Columns['byRole'] = {};
  const choices: ImportChoice[] = [];
  for (const role of columnRoles) {
    const wanted = given[role];
    const fitting = named.filter((column) => column.role === role);
    const surest = fitting.reduce((most, column) => Math.max(most, column.sureness ?? 0), 0);
    const likeliest = fitting.filter((column) => column.sureness === surest);
    const isList = listRoles.includes(role);
    const byHeader = isList ? fitting : likeliest.length === 1 ? likeliest : [];
    const taken = wanted ? [find(wanted)] : wanted === '' ? [] : byHeader;
    byRole[role] = taken.map(({ at }) => at);

    const isUnnamed = role === 'question' && (fitting.length === 0 || taken[0]?.role !== role);
    const offered = isUnnamed && (wanted || fitting.length === 0) ? named : fitting;
    if (isList || (offered.length < 2 && !isUnnamed)) continue;
    const isTwice = surest === sureness.exact && wanted === undefined;
    choices.push({
      of: role,
      options: offered.slice(0, mostOptions).map(({ name, at }) => ({ value: letterOf(at), name })),
      chosen: taken[0] ? letterOf(taken[0].at) : null,
      required: role === 'question' || (isTwice && role !== 'reference_answer'),
    });
  }

  const used = new Set(Object.values(byRole).flat());
  const unused = named.filter(({ at }) => !used.has(at));
  return {
    byRole,
    choices,
    notes: unused.length > 0 ? [says.unused({ headers: listed(unused) })] : [],
  };
}
