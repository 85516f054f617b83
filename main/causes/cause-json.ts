import { stepNames, type Explanation, type QuotedPassage } from '#contract/cause';
import { placeWords } from '#contract/documents';
import { ownerNames } from '#contract/finding';
import { word } from '#contract/word';

const documentJson = (passage: QuotedPassage | null) =>
  passage && { id: passage.documentId, name: passage.documentName };

/** A restricted document's text stays out of anything that can be passed on. */
function passageJson(passage: QuotedPassage | null) {
  const place = passage && placeWords(passage.place);
  return (
    passage && {
      text: passage.restricted ? null : passage.text,
      place: place && !passage.restricted ? word(place) : null,
    }
  );
}

/** An explanation as the command line prints it. */
export function causeJson(explanation: Explanation) {
  const { cause, basis, owner, message, nextStep, steps, right, wrong, unread, tried } =
    explanation;
  return {
    cause,
    basis,
    owner: word(ownerNames[owner]),
    message: word(message),
    nextStep: word(nextStep),
    steps: steps.map(({ id, result, evidence }) => ({
      step: id,
      name: word(stepNames[id]),
      result,
      evidence: evidence && word(evidence),
    })),
    rightDocument: documentJson(right),
    wrongDocument: documentJson(wrong),
    unread,
    rightPassage: passageJson(right),
    wrongPassage: passageJson(wrong),
    wrongValue: explanation.wrongValue?.text ?? null,
    experiment: explanation.experiment,
    tried: tried && {
      experiment: tried.experiment,
      session: tried.sessionId,
      result: word(tried.result),
    },
  };
}
