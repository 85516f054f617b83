import { useViewer } from './viewer-store';
import { loadedLater } from '../ui/loaded-later';

const Viewer = loadedLater(() => import('./viewer'));

export function ViewerHost() {
  const { request } = useViewer();
  return request && <Viewer key={JSON.stringify(request)} {...request} />;
}
