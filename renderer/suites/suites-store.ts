import { create } from 'zustand';
import type { SuiteListing } from '#contract/suite';
import { call } from '../bridge';
import { confirm } from '../ui/confirm';
import { t } from '../ui/labels';
import { notify } from '../ui/notices-store';

interface SuitesState {
  /** Null, or one that is gone, stands for the first. */
  suiteId: string | null;
  tab: 'Questions' | 'Results';
  /** Null for the latest. */
  runId: string | null;
  /** Null for the baselines. */
  earlierRunId: string | null;
  /** The symptom to which the results are narrowed. */
  symptomId: string | null;
}

const latestRun = { runId: null, earlierRunId: null, symptomId: null };

export const useSuites = create<SuitesState>(() => ({
  suiteId: null,
  tab: 'Questions',
  ...latestRun,
}));

export const openSuite = (suiteId: string | null) =>
  useSuites.setState({ suiteId, tab: 'Questions', ...latestRun });

export const openRun = (runId: string | null) =>
  useSuites.setState({ ...latestRun, tab: 'Results', runId });

/** Runs an export. Files are not redacted, so citizens' questions need the operator's consent. */
export async function exportFrom(suiteId: string, save: () => Promise<string | null>) {
  const ofCitizens = (await call('suites.questions', suiteId)).filter((held) => held.fromCitizen);
  const agreed =
    ofCitizens.length === 0 ||
    (await confirm({
      title: t('Export citizens’ questions?'),
      text: t(
        'The file will hold {count, plural, one {# question} other {# questions}} from citizens, word for word, with any personal data.',
        { count: ofCitizens.length },
      ),
      action: t('Export'),
    }));
  const path = agreed && (await save());
  if (path) notify(t('Saved {path}', { path }));
}

export async function deleteSuite({ id, name }: SuiteListing): Promise<void> {
  const agreed = await confirm({
    title: t('Delete “{name}”?', { name }),
    text: t('Its questions, baselines and runs are erased. This cannot be undone.'),
    action: t('Delete'),
    erases: true,
  });
  if (!agreed) return;
  await call('suites.delete', id);
  openSuite(null);
}
