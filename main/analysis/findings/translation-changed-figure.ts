import { definePhrases, firstFew } from '#contract/phrase';
import { changedInTranslation } from '../text/changed-in-translation';
import { englishBefore } from '../text/english-before';
import { readText, takeApart } from '../text/read-text';
import type { Rule } from './rule';

const says = definePhrases('translation-changed-figure', {
  label: 'Figure changed',
  altered: 'The translation has {strange} where the English text has {lost}.',
  lacking: 'The translation lacks {lost}, which the English text has.',
  nextStep:
    'Give the citizen the figure from the English text, and escalate this session to the platform team.',
});

const quoted = (figures: { text: string }[]) =>
  firstFew([...new Set(figures.map(({ text }) => text))]);

export const translationChangedFigure: Rule = {
  code: 'translation-changed-figure',
  severity: 'fault',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    const english = englishBefore(turn.frames);
    if (!english) return null;
    const language = turn.question?.language?.split('-')[0]?.toLowerCase() ?? '';
    const { lost, strange } = changedInTranslation(
      takeApart(english.text).body,
      readText(turn).body,
      language,
    );
    if (lost.length === 0) return null;
    const carriers = new Set([...english.framesOf(lost), english.replacedBy]);
    return {
      message:
        strange.length > 0
          ? says.altered({ strange: quoted(strange), lost: quoted(lost) })
          : says.lacking({ lost: quoted(lost) }),
      frames: [...carriers].sort((a, b) => a - b),
      spans: strange.map(({ start, end }) => ({ start, end })),
      nextStep: says.nextStep,
    };
  },
};
