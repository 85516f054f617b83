import { useState } from 'react';
import { counted } from '#contract/wording';
import { Banner, ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { EmptyState, Loading } from '../../ui/empty-state';
import { useCall } from '../../loading/use-call';
import { NameDialog } from '../../suites/name-dialog';
import { SuiteView } from './suite-view';
import { importSuite, openSuite, useSuites } from '../../suites/suites-store';
import './suites.css';

export default function SuitesScreen() {
  const { suiteId, importing, importNotes, importProblem } = useSuites();
  const { value: suites, problem } = useCall('suites.list', undefined, {
    reloadOn: 'suites.changed',
  });
  const [naming, setNaming] = useState(false);
  const suite = suites?.find(({ id }) => id === suiteId) ?? suites?.[0];

  return (
    <div className="suites">
      <section className="suite-list" aria-label="Suites">
        <div className="row">
          <h2 className="eyebrow grow">Suites</h2>
          <Button disabled={importing} onClick={() => void importSuite()}>
            Import
          </Button>
          <Button onClick={() => setNaming(true)}>New</Button>
        </div>
        <ul className="plain-list">
          {suites?.map(({ id, name, questionCount }) => (
            <li key={id}>
              <button
                className="session-item"
                aria-current={id === suite?.id}
                onClick={() => openSuite(id)}
              >
                <div className="session-item-title truncate">
                  <bdi>{name}</bdi>
                </div>
                <div className="muted">{counted(questionCount, 'question')}</div>
              </button>
            </li>
          ))}
        </ul>
      </section>
      <div className="suite">
        {importing && <Loading>Reading the file</Loading>}
        {problem && <ProblemBanner problem={problem} />}
        {importProblem && <ProblemBanner problem={importProblem} />}
        {importNotes.length > 0 && (
          <Banner tone="accent" role="status">
            {importNotes.join(' ')}
          </Banner>
        )}
        {suite && <SuiteView key={suite.id} suite={suite} />}
        {suites?.length === 0 && (
          <EmptyState title="No suites yet">
            A suite asks its questions again after a deploy, and shows which answers got worse. Use
            “Pin to suite” under a good answer, or import a suite file, a GENIE.AI gold set or a CSV
            sheet with a “question” column.
          </EmptyState>
        )}
      </div>
      {naming && <NameDialog onClose={() => setNaming(false)} />}
    </div>
  );
}
