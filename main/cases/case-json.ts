import type { Case } from '#contract/case';
import type { Verification } from '#contract/case-history';
import { describeEvent, describeVerification } from '#contract/case-wording';
import { word } from '#contract/word';

function verificationJson(verification: Verification) {
  const { state, right, judged, failure, deploymentName, answersIn } = verification;
  return {
    result: state,
    right,
    judged,
    cause: failure?.code ?? null,
    step: failure?.step ?? null,
    message: word(describeVerification(verification)),
    deployment: deploymentName,
    session: answersIn,
  };
}

/** As docs/cases.md gives it. Keys may be added, and none is taken away. */
export function caseJson(held: Case, verification?: Verification) {
  const { sessionId, turnId, title, ticket, state, cause, owner, shouldSay, wrongValue } = held;
  return {
    ...{ session: sessionId, turn: turnId, title, ticket, deployment: held.deploymentName },
    ...{ state, cause, owner, shouldSay, wrongValue, document: held.document },
    worthVerifying: held.changes.map((change) => word(change)),
    history: held.history.map((event) => ({
      date: new Date(event.timestamp).toISOString(),
      type: event.type,
      message: word(describeEvent(event)),
    })),
    ...(verification && { verification: verificationJson(verification) }),
  };
}
