import { resultStatuses, type MeasuredTurn, type QuestionResult } from '#contract/suite-run';
import { score, seconds } from '#contract/format';
import { word } from '#contract/word';
import { openReplay } from '../../replay/replay-store';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { t } from '../../ui/labels';
import { LongTable } from './long-table';

interface ResultTableProps {
  results: QuestionResult[];
  onAccept: (result: QuestionResult) => void;
}

function replay({ turn, reference }: QuestionResult): void {
  const [a, b] = [reference, turn].flatMap((held) =>
    held ? { sessionId: held.sessionId, turnId: held.turnId } : [],
  );
  if (a) openReplay(a, b ?? null);
}

export function ResultTable({ results, onAccept }: ResultTableProps) {
  function cellsOf(result: QuestionResult) {
    const { number, question, status, passes, answers, details, turn, reference } = result;
    const { tone, label } = resultStatuses[status];
    const figure = (spell: (measured: MeasuredTurn | null) => string) => (
      <>
        <p>{spell(turn)}</p>
        {reference && spell(reference) !== spell(turn) && (
          <p className="muted">{t('was {reference}', { reference: spell(reference) })}</p>
        )}
      </>
    );
    return [
      <span className="muted">{number}</span>,
      <>
        <Badge tone={tone}>{word(label)}</Badge>
        {answers > 1 && (
          <p className="muted">{t('{passes} of {answers} passed', { passes, answers })}</p>
        )}
      </>,
      <>
        <button
          className="row-title"
          dir="auto"
          title={t('Open in Replay')}
          disabled={!turn && !reference}
          onClick={() => replay(result)}
        >
          {question}
        </button>
        <p className="muted">{details.map(word).join(' ')}</p>
      </>,
      figure((measured) => score(measured?.confidence)),
      figure((measured) => seconds(measured?.firstTextMs)),
      answers > 0 && (
        <Button variant="link" onClick={() => onAccept(result)}>
          {t('Accept')}
        </Button>
      ),
    ];
  }

  return (
    <LongTable
      label={t('Results')}
      columns={[
        [t('No.'), '36px'],
        [t('Result'), '100px'],
        [t('Question'), 'minmax(180px, 1fr)'],
        [t('Confidence'), '72px'],
        [t('First text'), '88px'],
        [t('Baseline'), '64px'],
      ]}
      rows={results}
      cellsOf={cellsOf}
    />
  );
}
