import { lazy, Suspense } from 'react';
import { useViewer } from './viewer-store';

const Viewer = lazy(() => import('./viewer'));

export function ViewerHost() {
  const { request } = useViewer();
  return <Suspense>{request && <Viewer key={JSON.stringify(request)} {...request} />}</Suspense>;
}
