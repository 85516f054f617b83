import { useState } from 'react';
import type { IndexedDocument } from '#contract/documents';
import { dayAndTime } from '#contract/format';
import { word } from '#contract/word';
import { call } from '../bridge';
import { useCall } from '../loading/use-call';
import { Reach } from '../sweep/reach';
import { Banner, ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Loading } from '../ui/empty-state';
import { Facts } from '../ui/facts';
import { t } from '../ui/labels';
import { Tabs } from '../ui/tabs';
import { useAction } from '../ui/use-action';
import { DocumentText } from './document-text';
import './documents.css';
import { IngestionLogPanel } from './ingestion-log';
import { StatusBadge } from './status-badge';
import { closeDocument, type ViewerRequest, type ViewerTab } from './viewer-store';

const tabTitles = {
  Text: t('Text'),
  Details: t('Details'),
  Answers: t('Answers'),
  'Ingestion log': t('Ingestion log'),
};

export default function Viewer({ position, tab, ...request }: ViewerRequest) {
  const { deploymentId, citation } = request;
  const { value: opened, problem, reload } = useCall('documents.open', request);
  const [selected, select] = useState<ViewerTab>(tab ?? 'Text');
  const document = opened?.document;
  const whyUnread = opened?.unread && (
    <Banner tone="warning" role="alert">
      <p>
        <strong>
          {document?.reading === 'read'
            ? t('This is an earlier copy.')
            : t('This document is unread.')}
        </strong>{' '}
        {word(opened.unread.reason)}
      </p>
      {opened.unread.code === 'not-fetched' && <Button onClick={reload}>{t('Try again')}</Button>}
    </Banner>
  );
  return (
    <Dialog wide title={opened?.name ?? citation.name ?? t('Document')} onClose={closeDocument}>
      <div className="viewer">
        {problem && <ProblemBanner problem={problem} />}
        {!opened && !problem && <Loading>{t('Reading the document…')}</Loading>}
        {(!document || document.reading === 'read') && whyUnread}
        {document && (
          <>
            <Summary deploymentId={deploymentId} document={document} />
            <Tabs
              titles={tabTitles}
              label={t('Document')}
              selected={selected}
              onSelect={select}
              flush
              panels={{
                Text:
                  document.reading !== 'read' ? (
                    whyUnread
                  ) : (
                    <DocumentText
                      deploymentId={deploymentId}
                      document={document}
                      position={position ?? opened.position}
                    />
                  ),
                Details: <Details document={document} />,
                Answers: (
                  <Reach
                    deploymentId={deploymentId}
                    documents={[document.state === 'unknown' ? document.name : document.id]}
                    label={document.name}
                    onLeave={closeDocument}
                  />
                ),
                ...(document.state !== 'unknown' && {
                  'Ingestion log': (
                    <IngestionLogPanel deploymentId={deploymentId} id={document.id} />
                  ),
                }),
              }}
            />
          </>
        )}
      </div>
    </Dialog>
  );
}

function Summary({ deploymentId, document }: { deploymentId: string; document: IndexedDocument }) {
  const [outcome, setOutcome] = useState('');
  const original = useAction(
    () => call('documents.openOriginal', { deploymentId, id: document.id }),
    ({ path, opened }) =>
      setOutcome(
        opened
          ? t('The file is {path}.', { path })
          : t('The file is {path}. It was not opened, since it is not a plain document.', { path }),
      ),
  );
  return (
    <>
      <div className="row">
        <StatusBadge document={document} />
        <span className="grow muted">{document.labels.join(', ')}</span>
        <Button aria-busy={original.busy} onClick={() => original.run()}>
          {original.busy ? <Loading>{t('Fetching…')}</Loading> : t('Open the original')}
        </Button>
      </div>
      {original.problem && <ProblemBanner problem={original.problem} />}
      {outcome && (
        <p className="muted" role="status">
          {outcome}
        </p>
      )}
    </>
  );
}

const when = (epochMs: number | null) => (epochMs === null ? undefined : dayAndTime(epochMs));

function Details({ document }: { document: IndexedDocument }) {
  const { sourceUrl, pagesWithoutText: pages } = document;
  const isWeb = sourceUrl !== null && /^https?:\/\//i.test(sourceUrl);
  return (
    <Facts
      of={{
        [t('Id')]: document.id,
        [t('OKF repository')]: document.concept?.repoId,
        [t('Status on the server')]: document.status ?? undefined,
        [t('Uploaded')]: when(document.uploadedAt),
        [t('Ingested')]: when(document.ingestedAt),
        [t('Retracted')]: when(document.retractedAt),
        [t('Access')]: document.restricted
          ? t('Restricted. Exports leave its passages out.')
          : undefined,
        [t('Crawled from')]: isWeb ? <a href={sourceUrl}>{sourceUrl}</a> : undefined,
        [t('Size')]:
          document.bytes === null
            ? undefined
            : t('{bytes, number} bytes', { bytes: document.bytes }),
        [t('Pages with no text')]: pages.length > 0 ? pages.join(', ') : undefined,
      }}
    />
  );
}
