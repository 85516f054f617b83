import { Ellipsis } from 'lucide-react';
import { dayAndTime, seconds } from '#contract/format';
import { languageName } from '#contract/languages';
import type { SweptAnswer } from '#contract/sweep';
import { word } from '#contract/word';
import { call } from '../../../bridge';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { t } from '../../../ui/labels';
import { Menu, MenuItem } from '../../../ui/menu';
import { attempt } from '../../../ui/notices-store';
import { lookUpCitizen, openQuery, rerunQuery, useQueries } from '../queries-store';
import { rowKeys } from '../row-keys';

interface AnswerRowProps {
  deploymentId: string;
  answer: SweptAnswer;
  byStaff: boolean;
  index: number;
  top: number;
  /** Tab stops at one row only, so that it can leave a list of any length. */
  isTabStop: boolean;
  onFocus: () => void;
}

export function AnswerRow(props: AnswerRowProps) {
  const { deploymentId, answer, byStaff, index, top, isTabStop, onFocus } = props;
  const tabIndex = isTabStop ? 0 : -1;
  const { key, id, askedAt, userId, question, language, tone } = answer;
  function leaveFor(action: typeof openQuery) {
    useQueries.setState({ lastKey: key });
    attempt(action(deploymentId, id));
  }
  const rerun = () => leaveFor(rerunQuery);
  function returnFocus(button: HTMLButtonElement | null) {
    if (
      !button ||
      useQueries.getState().lastKey !== key ||
      document.activeElement !== document.body
    )
      return;
    useQueries.setState({ lastKey: null });
    button.focus();
  }

  return (
    <div role="row" aria-rowindex={index + 2} style={{ top }} onFocus={onFocus}>
      <div role="cell">{dayAndTime(askedAt)}</div>
      <div role="rowheader">
        <button
          ref={returnFocus}
          type="button"
          className="query-question"
          tabIndex={tabIndex}
          dir="auto"
          title={question}
          aria-keyshortcuts="R"
          onKeyDown={rowKeys(rerun)}
          onClick={() => leaveFor(openQuery)}
        >
          {question || t('Query {id}', { id })}
        </button>
      </div>
      <div role="cell">
        <Badge tone={tone === 'good' ? 'neutral' : tone} title={word(answer.label)}>
          <span className="truncate">{word(answer.label)}</span>
        </Badge>
      </div>
      <div role="cell">{language && word(languageName(language))}</div>
      <div role="cell">{seconds(answer.tookMs, 1)}</div>
      <div role="cell">{answer.rating}</div>
      <div role="cell">
        <Menu
          trigger={
            <Button variant="quiet" tabIndex={tabIndex} aria-label={t('Actions')}>
              <Ellipsis aria-hidden />
            </Button>
          }
        >
          <MenuItem onSelect={rerun}>{t('Re-run beside the original')}</MenuItem>
          {userId && (
            <>
              <MenuItem onSelect={() => lookUpCitizen(userId, askedAt)}>
                {t('This citizen’s queries around then')}
              </MenuItem>
              <MenuItem
                onSelect={() =>
                  attempt(call('sweep.markStaff', { deploymentId, userId, isStaff: !byStaff }))
                }
              >
                {byStaff ? t('Count this user as a citizen') : t('Mark this user as staff')}
              </MenuItem>
            </>
          )}
        </Menu>
      </div>
    </div>
  );
}
