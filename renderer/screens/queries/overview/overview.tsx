import { useState } from 'react';
import { dateRange } from '#contract/format';
import type { Problem } from '#contract/problem';
import { lastDays, type Period, type SweepSummary } from '#contract/sweep';
import { partialNotice } from '#contract/sweep-wording';
import { word } from '#contract/word';
import { call } from '../../../bridge';
import { ProblemRemedy } from '../../../deployments/problem-remedy';
import { LockedNotice } from '../../../encryption/locked-folder';
import { pageLanguage } from '../../../preferences/export-language';
import { consoleLanguageOptions } from '../../../preferences/language-options';
import { SweepProgress, useSweepStatus } from '../../../sweep/sweep-progress';
import { startSweep } from '../../../sweep/sweep-store';
import { Banner, ProblemBanner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { t } from '../../../ui/labels';
import { Menu, MenuItem } from '../../../ui/menu';
import { attempt, notify } from '../../../ui/notices-store';
import { Figures } from './figures';
import './overview.css';
import { PeriodDialog } from './period-dialog';
import { useFocusRescue } from './use-focus-rescue';

interface OverviewProps {
  deploymentId: string;
  /** Null if the deployment was never swept, and undefined until that is known. */
  summary?: SweepSummary | null;
  problem?: Problem;
}

export function Overview({ deploymentId, summary, problem: unreadable }: OverviewProps) {
  const status = useSweepStatus(deploymentId);
  const [choosing, setChoosing] = useState(false);
  const isRunning = status !== null && !status.problem;
  const problem = status?.problem ?? unreadable;
  const start = (period: Period) => attempt(startSweep(deploymentId, period));
  const resume = summary && <Button onClick={() => start(summary.period)}>{t('Resume')}</Button>;
  const invites = summary === null && !isRunning;
  const [heading, noteFocus] = useFocusRescue<HTMLHeadingElement>();

  return (
    <section
      className="sweep-overview"
      aria-label={t('Overview')}
      data-invites={invites}
      onFocus={noteFocus}
    >
      <header className="row">
        <div className="grow">
          <h2 ref={heading} tabIndex={-1}>
            {summary
              ? dateRange(summary.period.since, summary.period.until - 1)
              : t('What went wrong?')}
          </h2>
          {invites && (
            <p className="muted">
              {t(
                'A sweep reads every stored answer of a period, counts the problems, and groups the questions that no document answered. It asks no questions.',
              )}
            </p>
          )}
        </div>
        {invites && (
          <Button variant="primary" onClick={() => start(lastDays(7))}>
            {t('Sweep the last 7 days')}
          </Button>
        )}
        {(invites || summary) && (
          <Button onClick={() => setChoosing(true)}>
            {summary ? t('Change…') : t('Another period…')}
          </Button>
        )}
        {summary && <ReportMenu deploymentId={deploymentId} period={summary.period} />}
      </header>
      <LockedNotice />
      {isRunning && <SweepProgress deploymentId={deploymentId} {...status} />}
      {problem && (
        <ProblemBanner problem={problem}>
          <ProblemRemedy problem={problem} deploymentId={deploymentId}>
            {resume}
          </ProblemRemedy>
        </ProblemBanner>
      )}
      {summary && !summary.isWhole && (summary.answers > 0 || !status) && (
        <Banner tone="warning">
          <p>{word(partialNotice)}</p>
          {!status && <div className="row">{resume}</div>}
        </Banner>
      )}
      {summary && (summary.isWhole || summary.answers > 0) && (
        <Figures deploymentId={deploymentId} summary={summary} isRunning={isRunning} />
      )}
      {choosing && <PeriodDialog deploymentId={deploymentId} onClose={() => setChoosing(false)} />}
    </section>
  );
}

function ReportMenu(props: { deploymentId: string; period: Period }) {
  async function save(format: 'html' | 'csv', language = pageLanguage) {
    const path = await call('sweep.save', { ...props, format, language });
    if (path !== null) notify(t('Saved as {path}', { path }));
  }
  return (
    <Menu trigger={<Button>{t('Report')}</Button>}>
      <MenuItem onSelect={() => attempt(save('html'))}>
        {t('A page for a manager (HTML)…')}
      </MenuItem>
      {consoleLanguageOptions
        .filter(([code]) => code !== pageLanguage)
        .map(([code, name]) => (
          <MenuItem key={code} onSelect={() => attempt(save('html', code))}>
            {t('The same page in another language: {name}…', { name })}
          </MenuItem>
        ))}
      <MenuItem onSelect={() => attempt(save('csv'))}>{t('Every answer (CSV)…')}</MenuItem>
    </Menu>
  );
}
