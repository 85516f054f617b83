import { useDeferredValue, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { DeploymentEntry } from '#contract/deployment';
import type { Overview } from '#contract/documents';
import { word } from '#contract/word';
import { openConnectDialog, useCurrentDeployment } from '../../deployments/deployments-store';
import { LockedNotice } from '../../encryption/locked-folder';
import { useCall } from '../../loading/use-call';
import { Banner, ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { EmptyState, Loading } from '../../ui/empty-state';
import { t } from '../../ui/labels';
import { attempt } from '../../ui/notices-store';
import { DocumentList } from './document-list';
import './documents-screen.css';
import { chooseFolder, updateIfOld } from './index-actions';
import { IndexBar } from './index-bar';
import { SearchResults } from './search-results';

/** For the states that have no index, whose bar otherwise holds the title. */
const Titled = ({ children }: { children: ReactNode }) => (
  <>
    <h1>{t('Documents')}</h1>
    {children}
  </>
);

export default function DocumentsScreen() {
  const deployment = useCurrentDeployment();
  return (
    <div className="screen documents">
      {deployment ? (
        <KnowledgeBase key={deployment.id} deployment={deployment} />
      ) : (
        <Titled>
          <EmptyState
            title={t('No deployment yet')}
            actions={
              <Button onClick={() => openConnectDialog()}>{t('Connect a deployment')}</Button>
            }
          >
            {t(
              'This screen lists a deployment’s knowledge base, and searches the text of its documents.',
            )}
          </EmptyState>
        </Titled>
      )}
    </div>
  );
}

function KnowledgeBase({ deployment }: { deployment: DeploymentEntry }) {
  const { id } = deployment;
  const { value: overview, problem } = useCall('documents.overview', id, {
    reloadOn: 'documents.changed',
  });
  const hasDocuments =
    overview !== undefined && (deployment.has.documents || overview.folder !== null);
  const onShown = useEffectEvent(() => attempt(updateIfOld(id, overview?.listedAt ?? null)));
  useEffect(() => {
    if (hasDocuments) onShown();
  }, [hasDocuments]);

  if (problem)
    return (
      <Titled>
        <ProblemBanner problem={problem} />
      </Titled>
    );
  if (!overview)
    return (
      <Titled>
        <div className="empty-state">
          <Loading>{t('Opening the index…')}</Loading>
        </div>
      </Titled>
    );
  if (!hasDocuments) {
    return (
      <Titled>
        <EmptyState
          title={t('This deployment cannot list its documents')}
          actions={
            <Button variant="primary" onClick={() => attempt(chooseFolder(id))}>
              {t('Choose a folder…')}
            </Button>
          }
        >
          {t(
            'Choose a folder that holds the files that it was given. The console will search them, and check answers against them.',
          )}
        </EmptyState>
      </Titled>
    );
  }
  return (
    <>
      <IndexBar deploymentId={id} overview={overview} />
      <LockedNotice />
      {overview.gaps.map((gap, index) => (
        <Banner key={index} tone="warning">
          {word(gap)}
        </Banner>
      ))}
      {!overview.searchesFiles && (
        <Banner tone="warning">
          {t(
            'This deployment searches OKF concepts only. No answer can use a file, whatever its status.',
          )}
        </Banner>
      )}
      {overview.documents.length > 0 ? (
        <Browser deploymentId={id} overview={overview} />
      ) : (
        overview.listedAt !== null && <EmptyState title={t('There are no documents')} />
      )}
    </>
  );
}

function Browser({ deploymentId, overview }: { deploymentId: string; overview: Overview }) {
  const [typed, setTyped] = useState('');
  const text = useDeferredValue(typed.trim());
  const listed = { deploymentId, documents: overview.documents };
  return (
    <>
      <input
        type="search"
        aria-label={t('Search the documents')}
        placeholder={t('Search their text for words, a figure or a “phrase”')}
        maxLength={500}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {text ? <SearchResults {...listed} text={text} /> : <DocumentList {...listed} />}
    </>
  );
}
