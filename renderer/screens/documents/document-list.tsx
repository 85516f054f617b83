import { useState } from 'react';
import type { ListedDocument } from '#contract/documents';
import { date, wholeNumber } from '#contract/format';
import { word } from '#contract/word';
import { StatusBadge } from '../../documents/status-badge';
import { openDocument } from '../../documents/viewer-store';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { t } from '../../ui/labels';

export interface Listed {
  deploymentId: string;
  documents: ListedDocument[];
}

const rowsAtOnce = 100;

const needsAttention = ({ concerns, unread }: ListedDocument) =>
  concerns.length > 0 || unread !== null;

export function DocumentList({ deploymentId, documents }: Listed) {
  const troubled = documents.filter(needsAttention);
  return (
    <>
      <DocumentTable
        title={t('Needs attention')}
        deploymentId={deploymentId}
        documents={troubled}
      />
      <DocumentTable
        title={troubled.length > 0 ? t('Other documents') : t('All documents')}
        deploymentId={deploymentId}
        documents={documents.filter((document) => !needsAttention(document))}
      />
    </>
  );
}

export function DocumentTable({ title, deploymentId, documents }: Listed & { title: string }) {
  const [shown, setShown] = useState(rowsAtOnce);
  if (documents.length === 0) return null;
  const onServer = documents.some(({ status, kind }) => status !== null || kind === 'concept');
  return (
    <section aria-label={title}>
      <h2 className="eyebrow">
        {title} · {wholeNumber(documents.length)}
      </h2>
      <table className="table document-table">
        <thead hidden={!onServer}>
          <tr>
            <th>{t('Document')}</th>
            {onServer &&
              [t('Status'), t('Labels'), t('Uploaded')].map((name) => <th key={name}>{name}</th>)}
          </tr>
        </thead>
        <tbody>
          {documents.slice(0, shown).map((document) => (
            <tr key={document.id}>
              <NameCell deploymentId={deploymentId} document={document} />
              {onServer && (
                <>
                  <td>
                    <StatusBadge document={document} />
                  </td>
                  <td>{document.labels.join(', ')}</td>
                  <td className="muted">
                    {document.uploadedAt !== null && date(document.uploadedAt)}
                  </td>
                </>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {shown < documents.length && (
        <Button onClick={() => setShown(shown + rowsAtOnce * 5)}>{t('Show more')}</Button>
      )}
    </section>
  );
}

function NameCell({ deploymentId, document }: { deploymentId: string; document: ListedDocument }) {
  const { id, name, concerns, unread, state } = document;
  const reasons = [...concerns.map(({ message }) => message), unread?.reason ?? ''];
  const notes = Array.from(new Set(reasons.map(word)))
    .join(' ')
    .trim();
  const tab = state === 'failed' ? 'Ingestion log' : 'Text';
  return (
    <th scope="row">
      <Button
        variant="link"
        onClick={() => openDocument({ deploymentId, citation: { id, name }, tab })}
      >
        <bdi>{name}</bdi>
      </Button>
      {document.kind === 'concept' && <Badge>{t('Concept')}</Badge>}
      {document.restricted && <Badge>{t('Restricted')}</Badge>}
      {unread && <Badge>{t('Unread')}</Badge>}
      {notes && <p className="muted">{notes}</p>}
    </th>
  );
}
