import type { ReactNode } from 'react';
import type { Passage } from '#contract/documents';
import { openDocument, type ViewerTab } from '../documents/viewer-store';
import { Button } from '../ui/button';

interface DocumentLinkProps {
  deploymentId: string | undefined;
  passage: Pick<Passage, 'documentId' | 'documentName' | 'text'>;
  tab?: ViewerTab;
  /** By default the document's name. */
  children?: ReactNode;
}

/** The passage is found again by its words, since its document may have changed. */
export function DocumentLink({ deploymentId, passage, tab, children }: DocumentLinkProps) {
  const { documentId: id, documentName: name, text: near } = passage;
  const label = children ?? <bdi>{name}</bdi>;
  if (!deploymentId) return <span>{label}</span>;
  return (
    <Button
      variant="link"
      onClick={() => openDocument({ deploymentId, citation: { id, name }, near, tab })}
    >
      {label}
    </Button>
  );
}
