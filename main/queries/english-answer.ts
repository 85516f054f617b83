import type { DecodedTurn } from '#contract/turn';
import { englishAnswerOf } from '../analysis/cause/wordings';
import { isEnglish } from '../analysis/language/english-or-not';
import type { Connection } from '../deployment/connection';
import { fetchStoredQuery } from '../products/genie/stored-queries';

/** From the stream, or else from the stored query, which only an admin may read. Null where neither has it. */
export async function englishAnswer(
  turn: DecodedTurn,
  connect: (() => Promise<Connection>) | null,
): Promise<string | null> {
  const streamed = englishAnswerOf(turn);
  if (streamed !== null || !turn.queryId || turn.stored || !connect) return streamed;
  try {
    const { response, text } = await fetchStoredQuery(await connect(), turn.queryId);
    // Another deployment may have another query under the same id.
    const isSame = !turn.question || text === turn.question.text;
    return isSame && response && isEnglish(response, turn.question?.language) ? response : null;
  } catch {
    return null;
  }
}
