import { call } from '../bridge';
import { attempt } from '../ui/notices-store';

/** Web links open in the system's browser; main denies the window any navigation of its own. */
export function openLinksOutside(): void {
  addEventListener('click', (click) => {
    const link = click.target instanceof Element && click.target.closest('a');
    if (!link || link.getAttribute('href')?.startsWith('#')) return;
    click.preventDefault();
    attempt(call('app.openLink', link.href));
  });
}
