import { counted } from '#contract/wording';

const shownCharacters = 20_000;

/** Laying out megabytes would freeze the window, so the rest is only counted. */
export const TextStart = ({ text }: { text: string }) => (
  <>
    {text.slice(0, shownCharacters)}
    {text.length > shownCharacters && (
      <span className="muted">
        {' '}
        … and {counted(text.length - shownCharacters, 'more character')}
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
