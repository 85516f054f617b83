import { useDeployments } from '../deployments/deployments-store';
import { t } from '../ui/labels';
import { MenuItem } from '../ui/menu';
import { attempt } from '../ui/notices-store';
import { addressOf } from './replay-store';
import { planRerun, rerunBeside, startRerun, usualTarget, type RerunSubject } from './rerun-store';
import { SplitButton } from './split-button';

export function RerunButton(subject: RerunSubject) {
  const { session, turn } = subject;
  const deployments = useDeployments();
  return (
    <SplitButton
      disabled={!turn.question}
      title={
        turn.question
          ? t('Send this question again to {name}', {
              name: usualTarget(turn)?.name ?? t('a deployment'),
            })
          : t('This recording holds only the reply, so there is no question to send')
      }
      // The second click of a double click may land on Replay's own Re-run button.
      onClick={({ detail: clicks }) => clicks <= 1 && rerunBeside(addressOf(turn))}
      menuLabel={t('More ways to send it again')}
      menu={
        <>
          {deployments.map((target) => (
            <MenuItem key={target.id} onSelect={() => attempt(startRerun(subject, [target]))}>
              {t('On {name}', { name: target.name })}
            </MenuItem>
          ))}
          <hr className="menu-rule" />
          <MenuItem onSelect={() => planRerun(subject)}>{t('With changes…')}</MenuItem>
          <MenuItem onSelect={() => planRerun({ ...subject, twoDeployments: true })}>
            {t('On two deployments at once…')}
          </MenuItem>
          <MenuItem onSelect={() => planRerun({ ...subject, repeats: 5 })}>
            {t('Several times…')}
          </MenuItem>
          {session.turns.length > 1 && (
            <MenuItem onSelect={() => planRerun({ ...subject, wholeSession: true })}>
              {t('The whole session…')}
            </MenuItem>
          )}
        </>
      }
    >
      {t('Re-run')}
    </SplitButton>
  );
}
