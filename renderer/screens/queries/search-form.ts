import { readFields } from '#contract/plain-input';
import { queryFilterSchema, typedQueryId, type QueryFilter } from '#contract/queries';
import { startOfDay } from '../../ui/dates';
import { t } from '../../ui/labels';

/** The filters as they are typed. */
export const blankForm = {
  text: '',
  id: '',
  userId: '',
  since: '',
  until: '',
  minConfidence: '',
  maxConfidence: '',
};
export type SearchForm = typeof blankForm;
export type FormErrors = Partial<SearchForm>;

const typed = (text: string) => text.trim() || undefined;

/** 0.8, 0,8 and 80% are the same; citizens see a percentage. */
function confidenceOf(text: string): number | undefined {
  const figure = typed(text)?.replace(',', '.');
  if (figure === undefined) return undefined;
  return /\d\s*%$/.test(figure) ? Number(figure.slice(0, -1)) / 100 : Number(figure);
}

export function readForm(form: SearchForm): { filter?: QueryFilter; errors: FormErrors } {
  const { data: filter, errors } = readFields(queryFilterSchema, {
    text: typed(form.text),
    id: typed(typedQueryId(form.id)),
    userId: typed(form.userId),
    since: startOfDay(form.since),
    until: startOfDay(form.until, 1),
    minConfidence: confidenceOf(form.minConfidence),
    maxConfidence: confidenceOf(form.maxConfidence),
    offset: 0,
  });
  if (!filter) return { errors };
  if ((filter.since ?? -Infinity) >= (filter.until ?? Infinity)) {
    return { errors: { until: t('This day is before the first') } };
  }
  if ((filter.minConfidence ?? 0) > (filter.maxConfidence ?? 1)) {
    return { errors: { maxConfidence: t('This is below the lowest') } };
  }
  return { filter, errors: {} };
}
