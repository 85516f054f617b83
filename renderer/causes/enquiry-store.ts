import { omit } from 'es-toolkit';
import { create } from 'zustand';
import type { Complaint } from '#contract/cause';
import { problemOf, type Problem } from '#contract/problem';
import { call } from '../bridge';
import { queryClient } from '../loading/query-client';
import { withConsent } from '../turns/citizen-consent';
import { useInspection } from '../turns/inspection-store';
import { attempt } from '../ui/notices-store';

export type Work = 'finding' | 'experiment';

interface Enquiry {
  /** The form for the complaint is open. */
  editing?: boolean;
  work?: Work;
  stopped?: boolean;
  problem?: Problem;
}

/** By turn. It is kept here because main works on while another session or screen is shown. */
const useEnquiries = create<Record<string, Enquiry>>(() => ({}));

const idle: Enquiry = {};

export const useEnquiry = (turnId: string) => useEnquiries((all) => all[turnId] ?? idle);

const enquiryOf = (turnId: string) => useEnquiries.getState()[turnId] ?? idle;

const change = (turnId: string, changes: Enquiry) =>
  useEnquiries.setState({ [turnId]: { ...enquiryOf(turnId), ...changes } });

export const openComplaint = (turnId: string) =>
  change(turnId, { editing: true, problem: undefined });

export const closeComplaint = (turnId: string) =>
  useEnquiries.setState((all) => omit(all, [turnId]), true);

const isOnScreen = (turnId: string) =>
  queryClient.getQueryData(['causes.ofTurn', turnId, undefined]) !== undefined;

async function perform(turnId: string, work: Work, task: () => Promise<unknown>): Promise<void> {
  if (enquiryOf(turnId).work) return;
  change(turnId, { work, stopped: false, problem: undefined });
  try {
    await task();
    if (enquiryOf(turnId).stopped) {
      change(turnId, { work: undefined });
      return;
    }
    // So that the old verdict does not show for a moment between the form and the cause.
    await queryClient.refetchQueries({ queryKey: ['causes.ofTurn', turnId] });
    closeComplaint(turnId);
    if (isOnScreen(turnId)) useInspection.setState({ turnId, picked: [], tab: 'Evidence' });
  } catch (error) {
    const problem = enquiryOf(turnId).stopped ? undefined : problemOf(error);
    change(turnId, { work: undefined, problem });
  }
}

export const findCause = (turnId: string, deploymentId: string, complaint: Complaint) =>
  void perform(turnId, 'finding', () =>
    call('causes.markAsWrong', { turnId, deploymentId, complaint }),
  );

/** The folder stands in for the deployment's documents from then on, as on the Documents screen. */
export async function findCauseInFolder(
  turnId: string,
  deploymentId: string,
  complaint: Complaint,
) {
  if (await call('documents.chooseFolder', deploymentId))
    findCause(turnId, deploymentId, complaint);
}

export const tryExperiment = (turnId: string, deployment: { id: string; name: string }) =>
  void perform(turnId, 'experiment', () =>
    withConsent([deployment], (consented) =>
      call('causes.tryExperiment', { turnId, deploymentId: deployment.id, consented }),
    ),
  );

export function stopEnquiry(turnId: string): void {
  change(turnId, { stopped: true });
  attempt(call('causes.stop', turnId));
}
