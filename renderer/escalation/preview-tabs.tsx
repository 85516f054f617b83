import { useState } from 'react';
import { removedCount, type EscalationPreview, type Removed } from '#contract/escalation';
import { word } from '#contract/word';
import { t } from '../ui/labels';
import { LongText, TextStart } from '../ui/long-text';
import { Tabs } from '../ui/tabs';

const tabTitles = { Conversation: t('Conversation'), 'Ticket summary': t('Ticket summary') };

const Texts = ({ texts }: Pick<EscalationPreview, 'texts'>) => (
  <dl className="escalate-passages">
    {texts.map(({ label, text }, index) => (
      <div key={index}>
        <dt className="muted">{word(label)}</dt>
        <dd dir="auto">
          <TextStart text={text} />
        </dd>
      </div>
    ))}
  </dl>
);

export const RemovedList = ({ removed }: { removed: Removed[] }) => (
  <section className="escalate-removed" aria-label={t('Removed')} aria-live="polite">
    <h3>{t('Removed from every copy')}</h3>
    {removed.length === 0 && <p className="muted">{t('Nothing was found to remove.')}</p>}
    <ul>
      {removed.map((each) => (
        <li key={each.kind}>
          {word(removedCount(each))}
          {each.examples.map((example, index) => (
            <bdi key={index} className="muted truncate" title={example}>
              {example}
            </bdi>
          ))}
        </li>
      ))}
    </ul>
  </section>
);

export function PreviewTabs({
  preview,
  summaryFirst,
}: {
  preview: EscalationPreview;
  summaryFirst: boolean;
}) {
  const [tab, setTab] = useState<'Conversation' | 'Ticket summary'>(
    summaryFirst ? 'Ticket summary' : 'Conversation',
  );
  const panels = {
    Conversation: <Texts texts={preview.texts} />,
    'Ticket summary': <LongText text={preview.summary} />,
  };
  return (
    <Tabs
      titles={tabTitles}
      label={t('Preview')}
      panels={panels}
      selected={tab}
      onSelect={setTab}
    />
  );
}
