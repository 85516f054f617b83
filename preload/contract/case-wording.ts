import { asksToVerify, casesSuiteName } from './case';
import type { CaseEvent, CaseState, Verification } from './case-history';
import { causeNames, stepNames } from './cause';
import type { Tone } from './finding';
import { definePhrases, sentences, type Words } from './phrase';

export const caseStateNames: Record<CaseState, Words> = definePhrases('caseState', {
  open: 'open',
  'handed-on': 'handed on',
  verified: 'verified',
  closed: 'closed',
});

export const caseStateTones = {
  open: 'warning',
  'handed-on': 'accent',
  verified: 'good',
  closed: 'neutral',
} as const satisfies Record<CaseState, Tone | 'accent'>;

export const verificationNames = definePhrases('verificationState', {
  fixed: 'Fixed',
  failing: 'Still wrong',
  unjudged: 'Not judged',
});

export const verificationTones = { fixed: 'good', failing: 'fault', unjudged: 'warning' } as const;

const says = definePhrases('caseEvent', {
  marked: 'Marked as wrong: it should say “{shouldSay}”.',
  cause: 'Cause found: {cause}.',
  noCause: 'No cause was found.',
  guarded: 'Check added to the suite “{suite}”.',
  handedOn:
    '{others, plural, =0 {Handed on.} one {Handed on, with # other case.} other {Handed on, with # other cases.}}',
  failedInRun: 'Wrong again in a suite run on {deployment}, so the case is open again.',
  closed: 'Closed: {reason}',
  reopened: 'Opened again by hand.',
  fixed: 'Fixed, {right, number} of {judged, number}.',
  failing: 'Still wrong: {right, number} of {judged, number} right.',
  unjudged: 'Not judged: {judged, number} of {asks, number} answers came.',
  failsAt: 'It now fails at the step “{step}”.',
  elsewhere: 'This was on {deployment}, so the case stays as it was.',
  tally: '{fixed, number} fixed, {failing, number} still wrong, {unjudged, number} not judged.',
});

export function describeVerification(verification: Verification): Words {
  const { state, right, judged, failure, detail, elsewhere, deploymentName } = verification;
  return sentences(
    says[state]({ right, judged, asks: asksToVerify }),
    failure?.step && says.failsAt({ step: stepNames[failure.step] }),
    detail,
    elsewhere && says.elsewhere({ deployment: deploymentName }),
  );
}

export function describeTally(verifications: readonly Verification[]): Words {
  const count = (state: Verification['state']) =>
    verifications.filter((each) => each.state === state).length;
  return says.tally({
    fixed: count('fixed'),
    failing: count('failing'),
    unjudged: count('unjudged'),
  });
}

export function describeEvent(event: CaseEvent): Words {
  switch (event.type) {
    case 'marked':
      return says.marked({ shouldSay: event.shouldSay });
    case 'cause':
      return event.code === 'unknown'
        ? says.noCause
        : says.cause({ cause: causeNames[event.code] });
    case 'guarded':
      return says.guarded({ suite: casesSuiteName });
    case 'handed-on':
      return says.handedOn({ others: event.others });
    case 'verification':
      return describeVerification(event);
    case 'failed-in-run':
      return says.failedInRun({ deployment: event.deploymentName });
    case 'closed':
      return says.closed({ reason: event.reason });
    case 'reopened':
      return says.reopened;
  }
}
