import { FileDown } from 'lucide-react';
import { useEffect, useState } from 'react';
import { isForImport } from '#contract/importing';
import { subscribe } from '../bridge';
import { Loading } from '../ui/empty-state';
import { t } from '../ui/labels';
import { importFiles, importText, showReading, useImport } from './import-store';
import './importing.css';

/** A dialog, or a part that took the event for itself, keeps what is dropped or pasted on it. */
const isTaken = (event: Event) =>
  event.defaultPrevented || document.querySelector('dialog:modal') !== null;

const holdsFiles = (drag: DragEvent) => drag.dataTransfer?.types.includes('Files') ?? false;

function importPasted(paste: ClipboardEvent): void {
  if (!paste.clipboardData || isTaken(paste)) return;
  const field = paste.target instanceof Element ? paste.target.closest('input, textarea') : null;
  if (field && !field.matches('[data-imports-pasted]')) return;

  const files = [...paste.clipboardData.files];
  const text = paste.clipboardData.getData('text/plain');
  // Word and Excel put a picture of the copied text beside the text.
  const meansFiles = files.some(({ type }) => !text || !type.startsWith('image/'));
  if (meansFiles) importFiles(files);
  else if (field ? isForImport(text) : text.trim()) importText(text);
  else return;
  paste.preventDefault();
}

/** Takes files that are dropped anywhere on the window, and whatever is pasted outside a field. */
export function ImportHost() {
  const [dragging, setDragging] = useState(false);
  const reading = useImport((state) => state.reading);

  useEffect(() => {
    const unmounted = new AbortController();
    const { signal } = unmounted;
    const over = (drag: DragEvent) => {
      const ours = holdsFiles(drag) && !isTaken(drag);
      if (ours) drag.preventDefault();
      setDragging(ours);
    };
    const drop = (drag: DragEvent) => {
      setDragging(false);
      if (!holdsFiles(drag) || isTaken(drag)) return;
      drag.preventDefault();
      importFiles([...(drag.dataTransfer?.files ?? [])]);
    };
    addEventListener('dragover', over, { signal });
    addEventListener('dragleave', (drag) => drag.relatedTarget ?? setDragging(false), { signal });
    addEventListener('drop', drop, { signal });
    addEventListener('paste', importPasted, { signal });
    subscribe('import.started', showReading, signal);
    return () => unmounted.abort();
  }, []);

  return (
    <>
      {dragging && (
        <div className="drop-target">
          <FileDown aria-hidden />
          <strong>{t('Drop to import')}</strong>
          <p>{t('HAR files, raw streams, cURL commands and bundles. Credentials are left out.')}</p>
        </div>
      )}
      {reading && (
        <div className="import-progress" role="status">
          <Loading>{t('Importing…')}</Loading>
        </div>
      )}
    </>
  );
}
