import { t } from './labels';

const shownCharacters = 20_000;

/** Laying out megabytes would freeze the window, so the rest is only counted. */
export const TextStart = ({ text }: { text: string }) => (
  <>
    {text.slice(0, shownCharacters)}
    {text.length > shownCharacters && (
      <span className="muted">
        {' '}
        {t('… and {count, plural, one {# more character} other {# more characters}}', {
          count: text.length - shownCharacters,
        })}
      </span>
    )}
  </>
);

/** Raw text in a box. */
export const LongText = ({ text }: { text: string }) => (
  <pre className="code-block" dir="ltr">
    <TextStart text={text} />
  </pre>
);
