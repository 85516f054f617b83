import { passagesShown, placeWords } from '#contract/documents';
import { definePhrases, sentences } from '#contract/phrase';
import { word } from '#contract/word';
import { PassageText } from '../../documents/passage-text';
import { StatusBadge } from '../../documents/status-badge';
import { openDocument } from '../../documents/viewer-store';
import { useCall } from '../../loading/use-call';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Loading } from '../../ui/empty-state';
import { t } from '../../ui/labels';
import { DocumentTable, type Listed } from './document-list';

const says = definePhrases('document-search', {
  found:
    '{count, plural, =0 {No passage matches} one {# passage matches} other {# passages match}}.',
  best: 'These are the best {count, number} passages. Add a word to narrow them down.',
  unread:
    '{count, plural, one {# document is} other {# documents are}} unread, and so not searched.',
});

export function SearchResults({ deploymentId, documents, text }: Listed & { text: string }) {
  const {
    value: hits,
    problem,
    loading,
  } = useCall('documents.search', { deploymentId, text }, { reloadOn: 'documents.changed' });
  if (problem) return <ProblemBanner problem={problem} />;
  if (!hits) return <Loading>{t('Searching…')}</Loading>;
  const byId = new Map(documents.map((document) => [document.id, document]));
  const sought = text.toLowerCase();
  const named = documents.filter(
    ({ id, name, labels }) =>
      id === text || [name, ...labels].some((own) => own.toLowerCase().includes(sought)),
  );
  const unread = documents.filter(({ reading }) => reading !== 'read').length;
  const found = (hits.length === passagesShown ? says.best : says.found)({ count: hits.length });
  return (
    <>
      <p className="muted" role="status">
        {word(sentences(found, unread > 0 && says.unread({ count: unread })))}
      </p>
      <ul className="plain-list passage-hits" aria-label={t('Passages')} aria-busy={loading}>
        {hits.map(({ documentId: id, documentName: name, position, place, ...hit }) => {
          const document = byId.get(id);
          return (
            <li key={`${position} ${id}`} className="card">
              <div className="row">
                <Button
                  variant="link"
                  onClick={() => openDocument({ deploymentId, citation: { id, name }, position })}
                >
                  <bdi>{name}</bdi>
                </Button>
                {document && <StatusBadge document={document} />}
                <span className="grow muted truncate">{word(placeWords(place) ?? '')}</span>
              </div>
              <PassageText text={hit.text} marks={hit.marks} />
            </li>
          );
        })}
      </ul>
      <DocumentTable
        title={t('With that name or label')}
        deploymentId={deploymentId}
        documents={named}
      />
    </>
  );
}
