import { useState } from 'react';
import type { SessionHeader } from '#contract/session';
import { editSession } from '../turns/sessions-store';
import { Button } from '../ui/button';
import { Checkbox, Field } from '../ui/field';
import { FormDialog } from '../ui/form-dialog';
import { t } from '../ui/labels';
import { attempt } from '../ui/notices-store';
import { deleteSession, editDetails, useLibrary } from './library-store';

const close = () => editDetails(null);

export function DetailsDialog() {
  const session = useLibrary((state) => state.editing);
  return session && <DetailsForm key={session.id} session={session} />;
}

function DetailsForm({ session }: { session: SessionHeader }) {
  const { title, ticket, notes, pinned } = session;
  const [form, setForm] = useState({ title, ticket, notes, pinned, tags: session.tags.join(', ') });
  const textOf = (name: 'title' | 'ticket' | 'notes' | 'tags') => ({
    dir: 'auto',
    value: form[name],
    onChange: ({ target }: { target: { value: string } }) =>
      setForm({ ...form, [name]: target.value }),
  });

  function save() {
    const tags = new Set(form.tags.split(/[,;،，、]/).map((tag) => tag.trim()));
    return editSession(session.id, { ...form, tags: [...tags].filter(Boolean) });
  }

  return (
    <FormDialog
      action={t('Save')}
      title={t('Session details')}
      onClose={close}
      onSubmit={save}
      aside={
        <Button variant="danger" onClick={() => attempt(deleteSession(session).then(close))}>
          {t('Delete session')}
        </Button>
      }
    >
      <Field label={t('Title')}>
        <input required maxLength={200} {...textOf('title')} />
      </Field>
      <Field label={t('Ticket')}>
        <input maxLength={100} {...textOf('ticket')} />
      </Field>
      <Field label={t('Tags')} hint={t('Separated by commas')}>
        <input {...textOf('tags')} />
      </Field>
      <Field label={t('Notes')}>
        <textarea rows={4} maxLength={20_000} {...textOf('notes')} />
      </Field>
      <Checkbox checked={form.pinned} onChange={(pinned) => setForm({ ...form, pinned })}>
        {t('Pin: list it first, and keep it past any retention period')}
      </Checkbox>
    </FormDialog>
  );
}
