import { create } from 'zustand';
import type { Citation } from '#contract/documents';

export type ViewerTab = 'Text' | 'Details' | 'Answers' | 'Ingestion log';

export interface ViewerRequest {
  deploymentId: string;
  citation: Citation;
  /** The passage to open at. */
  position?: number;
  /** Without a position, it opens at the passage that best fits this text. */
  near?: string;
  /** Asks the deployment whether the index’s copy is still current. */
  fresh?: boolean;
  tab?: ViewerTab;
}

export const useViewer = create<{ request: ViewerRequest | null }>(() => ({ request: null }));

export const openDocument = (request: ViewerRequest) => useViewer.setState({ request });

export const closeDocument = () => useViewer.setState({ request: null });
