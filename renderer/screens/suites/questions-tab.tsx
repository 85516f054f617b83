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
import { LongTable } from './long-table';
import { QuestionDialog } from './question-dialog';

async function remove({ key }: SuiteQuestion): Promise<void> {
  const agreed = await confirm({
    title: 'Remove this question?',
    text: 'Its baseline and its answers in every run are erased.',
    action: 'Remove',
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
    return [
      <span className="muted">{number}</span>,
      <>
        <button className="row-title" dir="auto" onClick={() => setEditing({ held })}>
          {question.text}
        </button>
        <p className="muted">{checks.map(describeCheck).join(' · ')}</p>
      </>,
      [question.language, question.category].filter(Boolean).join(' · ') || '–',
      baseline ? (
        <Button variant="link" onClick={() => openReplay(baseline, null)}>
          Replay
        </Button>
      ) : (
        <span className="muted">None</span>
      ),
      <Button variant="quiet" aria-label="Remove question" onClick={() => attempt(remove(held))}>
        <Trash2 aria-hidden />
      </Button>,
    ];
  }

  if (problem) return <ProblemBanner problem={problem} />;
  if (!questions) return <Loading>Loading the questions</Loading>;
  return (
    <div className="stack suite-tab">
      <div className="row">
        <input
          type="search"
          dir="auto"
          aria-label="Search questions"
          placeholder="Search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <span className="grow" />
        <Button onClick={() => setEditing({})}>
          <Plus aria-hidden /> Add question
        </Button>
      </div>
      {rows.length > 0 ? (
        <LongTable
          label="Questions"
          columns={[
            ['No.', '44px'],
            ['Question and checks', 'minmax(200px, 1fr)'],
            ['Asked with', '110px'],
            ['Baseline', '60px'],
            ['Remove', '54px'],
          ]}
          rows={rows}
          cellsOf={cellsOf}
        />
      ) : (
        <EmptyState title={wanted ? 'Nothing matches' : 'No questions yet'}>
          {wanted ? 'Try fewer words.' : 'Add one here, or use “Pin to suite” under any answer.'}
        </EmptyState>
      )}
      {editing && (
        <QuestionDialog suiteId={suiteId} {...editing} onClose={() => setEditing(null)} />
      )}
    </div>
  );
}
