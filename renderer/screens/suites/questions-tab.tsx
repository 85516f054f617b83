import { Plus, Trash2 } from 'lucide-react';
import { useDeferredValue, useMemo, useState } from 'react';
import type { SuiteQuestion } from '#contract/suite';
import { describeCheck } from '#contract/suite-wording';
import { call } from '../../bridge';
import { openReplay } from '../../replay/replay-store';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { confirm } from '../../ui/confirm';
import { EmptyState, Loading } from '../../ui/empty-state';
import { attempt } from '../../ui/notices-store';
import { useCall } from '../../loading/use-call';
import { t } from '../../ui/labels';
import { LongTable } from './long-table';
import { QuestionDialog } from './question-dialog';

async function remove({ key }: SuiteQuestion): Promise<void> {
  const agreed = await confirm({
    title: t('Remove this question?'),
    text: t('Its baseline and its answers in every run are erased.'),
    action: t('Remove'),
    erases: true,
  });
  if (agreed) await call('suites.deleteQuestion', key);
}

export function QuestionsTab({ suiteId }: { suiteId: string }) {
  const { value: questions, problem } = useCall('suites.questions', suiteId, {
    reloadOn: 'suites.changed',
  });
  const [editing, setEditing] = useState<{ held?: SuiteQuestion } | null>(null);
  const [search, setSearch] = useState('');
  const wanted = useDeferredValue(search.trim().toLowerCase());
  const rows = useMemo(
    () =>
      (questions ?? [])
        .map((held, index) => ({ ...held, number: index + 1 }))
        .filter(({ question }) => question.text.toLowerCase().includes(wanted)),
    [questions, wanted],
  );

  function cellsOf(held: (typeof rows)[number]) {
    const { number, question, checks, baseline } = held;
    const askedWith = [question.language, question.category].filter(Boolean).join(' · ');
    return [
      <span className="muted">{number}</span>,
      <>
        <button className="row-title" dir="auto" onClick={() => setEditing({ held })}>
          {question.text}
        </button>
        {askedWith && (
          <p className="muted">{t('Asked with: {settings}', { settings: askedWith })}</p>
        )}
        <p className="muted">{checks.map(describeCheck).join(' · ')}</p>
      </>,
      baseline ? (
        <Button variant="link" onClick={() => openReplay(baseline, null)}>
          {t('Replay')}
        </Button>
      ) : (
        <span className="muted">{t('None')}</span>
      ),
      <Button
        variant="quiet"
        aria-label={t('Remove question')}
        onClick={() => attempt(remove(held))}
      >
        <Trash2 aria-hidden />
      </Button>,
    ];
  }

  if (problem) return <ProblemBanner problem={problem} />;
  if (!questions) return <Loading>{t('Loading the questions')}</Loading>;
  return (
    <div className="stack suite-tab">
      <div className="row">
        <input
          type="search"
          dir="auto"
          aria-label={t('Search questions')}
          placeholder={t('Search')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <span className="grow" />
        <Button onClick={() => setEditing({})}>
          <Plus aria-hidden /> {t('Add question')}
        </Button>
      </div>
      {rows.length > 0 ? (
        <LongTable
          label={t('Questions')}
          columns={[
            [t('No.'), '36px'],
            [t('Question and checks'), 'minmax(200px, 1fr)'],
            [t('Baseline'), '76px'],
            [t('Remove'), '54px'],
          ]}
          rows={rows}
          cellsOf={cellsOf}
        />
      ) : (
        <EmptyState title={wanted ? t('Nothing matches') : t('No questions yet')}>
          {wanted
            ? t('Try fewer words.')
            : t('Add one here, or use “Pin to suite” under any answer.')}
        </EmptyState>
      )}
      {editing && (
        <QuestionDialog suiteId={suiteId} {...editing} onClose={() => setEditing(null)} />
      )}
    </div>
  );
}
