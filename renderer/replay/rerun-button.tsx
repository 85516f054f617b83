import { useDeployments } from '../deployments/deployments-store';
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
          ? `Send this question again to ${usualTarget(turn)?.name ?? 'a deployment'}`
          : 'This recording holds only the reply, so there is no question to send'
      }
      // The second click of a double click may land on Replay's own Re-run button.
      onClick={({ detail: clicks }) => clicks <= 1 && rerunBeside(addressOf(turn))}
      menuLabel="More ways to send it again"
      menu={
        <>
          {deployments.map((target) => (
            <MenuItem key={target.id} onSelect={() => attempt(startRerun(subject, [target]))}>
              On {target.name}
            </MenuItem>
          ))}
          <hr className="menu-rule" />
          <MenuItem onSelect={() => planRerun(subject)}>With changes…</MenuItem>
          <MenuItem onSelect={() => planRerun({ ...subject, twoDeployments: true })}>
            On two deployments at once…
          </MenuItem>
          <MenuItem onSelect={() => planRerun({ ...subject, repeats: 5 })}>Several times…</MenuItem>
          {session.turns.length > 1 && (
            <MenuItem onSelect={() => planRerun({ ...subject, wholeSession: true })}>
              The whole session…
            </MenuItem>
          )}
        </>
      }
    >
      Re-run
    </SplitButton>
  );
}
