import { z } from 'zod';
import {
  citationSchema,
  type Passage,
  type IndexStatus,
  type IngestionLog,
  type OpenedDocument,
  type Overview,
  type PassageHit,
} from '../documents';
import { call, event } from './channel';

const deploymentId = z.string();
const inDeployment = z.object({ deploymentId, id: z.string() });

export const documentCalls = {
  /** What the index holds. It contacts nobody. */
  'documents.overview': call(deploymentId).returns<Overview>(),
  /** Null while no update runs or is paused. */
  'documents.status': call(deploymentId).returns<IndexStatus | null>(),
  /** Starts or resumes an update, whose progress and failure `documents.status` gives. */
  'documents.update': call(deploymentId).returns(),
  'documents.stop': call(deploymentId).returns(),
  'documents.clear': call(deploymentId).returns(),
  /** Lets the user choose a folder to stand in for the deployment's documents. False if cancelled. */
  'documents.chooseFolder': call(deploymentId).returns<boolean>(),
  'documents.leaveFolder': call(deploymentId).returns(),
  'documents.search': call(z.object({ deploymentId, text: z.string().max(500) })).returns<
    PassageHit[]
  >(),
  /** Reads the document if need be, or if `fresh`. `near` is any text, by which a passage to start at is found. */
  'documents.open': call(
    z.object({
      deploymentId,
      citation: citationSchema,
      near: z.string().optional(),
      fresh: z.boolean().optional(),
    }),
  ).returns<OpenedDocument>(),
  'documents.excerpt': call(inDeployment.extend({ from: z.int().min(0) })).returns<Passage[]>(),
  'documents.ingestionLog': call(inDeployment).returns<IngestionLog>(),
  /** Saves the file among the downloads, and opens it if it is a plain document. */
  'documents.openOriginal': call(inDeployment).returns<{ path: string; opened: boolean }>(),
};

export const documentEvents = {
  'documents.progressed': event(),
  'documents.changed': event(),
};
