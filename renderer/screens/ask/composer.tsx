import { CornerDownLeft, SlidersHorizontal } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent } from 'react';
import { isDemo } from '#contract/demo';
import type { DeploymentEntry } from '#contract/deployment';
import { isForImport } from '#contract/importing';
import { continuesOn, type Session } from '#contract/session';
import { ProblemRemedy } from '../../deployments/problem-remedy';
import { importText } from '../../importing/import-store';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/field';
import { attempt } from '../../ui/notices-store';
import { Popover } from '../../ui/popover';
import { Select } from '../../ui/select';
import { send, typeQuestion, useAsk, useDraft } from '../../ask/ask-store';
import { FaultPicker } from './fault-picker';
import { LabelsPicker } from './labels-picker';
import { languageOptions } from '../../question/language-options';
import { OverridesForm } from '../../question/overrides-form';
import { t } from '../../ui/labels';

interface ComposerProps {
  deployment: DeploymentEntry;
  session?: Session | null;
}

export function Composer({ deployment, session }: ComposerProps) {
  const { text, language, stream, overrides, history } = useDraft();
  const { problem, focusRequests } = useAsk();
  const followsUp = session && continuesOn(session, deployment.id);
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.focus(), [focusRequests]);

  const overrideCount =
    deployment.route === 'direct' ? Object.values(overrides).filter(Boolean).length : 0;

  function submit() {
    // A cURL command that was typed or dragged in would be sent with its token.
    if (isForImport(text)) importText(text);
    else attempt(send(deployment));
  }

  function sendOnEnter(press: KeyboardEvent) {
    // While composing Chinese, Enter picks a character.
    if (press.key !== 'Enter' || press.shiftKey || press.nativeEvent.isComposing) return;
    press.preventDefault();
    submit();
  }

  return (
    <div className="stack composer-area">
      {problem && (
        <ProblemBanner problem={problem}>
          <ProblemRemedy problem={problem} deploymentId={deployment.id} />
        </ProblemBanner>
      )}
      {session && !followsUp && (
        <p className="muted">
          {t(
            'This conversation was with {deploymentName}. A question to {name} starts a new session.',
            { deploymentName: session.turns.at(-1)?.deploymentName ?? '', name: deployment.name },
          )}
        </p>
      )}
      <div className="composer">
        <textarea
          ref={box}
          aria-label={t('Question')}
          data-imports-pasted
          dir="auto"
          placeholder={
            followsUp
              ? t('Ask a follow-up, or paste a cURL command…')
              : t('Ask {name}, or paste a cURL command…', { name: deployment.name })
          }
          value={text}
          onChange={({ target }) => typeQuestion(target.value, deployment.id)}
          onKeyDown={sendOnEnter}
        />
        <div className="row composer-controls">
          <Select
            variant="pill"
            aria-label={t('Language')}
            options={languageOptions(
              stream ? t('None (English answer)') : t('Detect language'),
              language,
            )}
            value={language ?? ''}
            onChange={(code) => useDraft.setState({ language: code || null })}
          />
          <LabelsPicker deploymentId={deployment.id} />
          <Popover
            label={t('Overrides')}
            trigger={
              <Button
                variant="pill"
                title={t('Overrides')}
                data-active={overrideCount > 0 || !stream}
              >
                <SlidersHorizontal aria-hidden />
                <span className="spare-label">{t('Overrides')}</span>
                {overrideCount > 0 && ` (${overrideCount})`}
              </Button>
            }
          >
            <div className="stack overrides">
              <Checkbox checked={stream} onChange={(stream) => useDraft.setState({ stream })}>
                {t('Stream the answer')}
              </Checkbox>
              <OverridesForm
                route={deployment.route}
                withHints={deployment.has.idleOverrides}
                draft={overrides}
                onChange={(overrides) => useDraft.setState({ overrides })}
              />
            </div>
          </Popover>
          {isDemo(deployment.id) && <FaultPicker id={deployment.id} route={deployment.route} />}
          {history.length > 0 && (
            <span className="muted composer-note">
              {t('with {count, plural, one {# earlier message} other {# earlier messages}}', {
                count: history.length,
              })}
            </span>
          )}
        </div>
        <Button variant="primary" onClick={submit}>
          {t('Ask')} <CornerDownLeft aria-hidden />
        </Button>
      </div>
    </div>
  );
}
