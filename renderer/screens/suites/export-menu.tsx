import { Check, ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { reportFormats, type ReportFormat } from '#contract/suite-run';
import { word } from '#contract/word';
import { call } from '../../bridge';
import { pageLanguage } from '../../preferences/export-language';
import { consoleLanguageOptions } from '../../preferences/language-options';
import { exportFrom } from '../../suites/suites-store';
import { Button } from '../../ui/button';
import { t } from '../../ui/labels';
import { Menu, MenuItem } from '../../ui/menu';
import { attempt } from '../../ui/notices-store';

interface ExportMenuProps {
  suiteId: string;
  query: { runId: string; earlierRunId: string | null };
}

export function ExportMenu({ suiteId, query }: ExportMenuProps) {
  const [language, setLanguage] = useState(pageLanguage);
  const exportAs = (format: ReportFormat) =>
    attempt(exportFrom(suiteId, () => call('suites.exportReport', { ...query, format, language })));
  return (
    <Menu
      trigger={
        <Button aria-label={t('Export results')}>
          {t('Export')} <ChevronDown aria-hidden />
        </Button>
      }
    >
      {Object.entries(reportFormats).map(([format, { name }]) => (
        <MenuItem key={format} onSelect={() => exportAs(format as ReportFormat)}>
          {word(name)}
        </MenuItem>
      ))}
      <div className="export-languages" role="group" aria-label={t('Written in')}>
        <p className="eyebrow" aria-hidden>
          {t('Written in')}
        </p>
        {consoleLanguageOptions.map(([code, name]) => (
          <MenuItem
            key={code}
            role="menuitemradio"
            aria-checked={code === language}
            onSelect={(choice) => {
              choice.preventDefault();
              setLanguage(code);
            }}
          >
            <span className="grow">{name}</span>
            {code === language && <Check aria-hidden />}
          </MenuItem>
        ))}
      </div>
    </Menu>
  );
}
