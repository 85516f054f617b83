import { X } from 'lucide-react';
import { Button } from './button';
import { t } from './labels';
import { dismiss, useNotices } from './notices-store';
import './overlays.css';

export function Notices() {
  const { notices, announcement } = useNotices();
  return (
    <section className="notices stack" aria-label={t('Notices')} aria-live="polite">
      <p className="visually-hidden">{announcement}</p>
      {notices.map((notice) => (
        <div
          key={notice.key}
          className="notice"
          data-tone={notice.tone}
          role={notice.tone === 'fault' ? 'alert' : undefined}
        >
          <p className="grow">{notice.text}</p>
          {notice.action && (
            <Button
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <Button variant="quiet" aria-label={t('Dismiss')} onClick={() => dismiss(notice)}>
            <X aria-hidden />
          </Button>
        </div>
      ))}
    </section>
  );
}
