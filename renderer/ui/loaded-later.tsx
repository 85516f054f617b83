import { once } from 'es-toolkit';
import { useEffect, type ComponentType } from 'react';
import { create } from 'zustand';

/**
 * A component whose code is loaded when it is first shown. React's `lazy` would hold it back for
 * 300 ms, which suits a network, but this code comes from the disk in a tenth of that.
 */
export function loadedLater<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  const useCode = create<{ Loaded?: ComponentType<Props>; failure?: Error }>(() => ({}));
  const begin = once(() =>
    load().then(
      ({ default: Loaded }) => useCode.setState({ Loaded }),
      (cause: unknown) => useCode.setState({ failure: new Error(String(cause), { cause }) }),
    ),
  );

  /** Undefined until it is there. A parent calls it to have it loaded ahead of need. */
  function useLoaded() {
    const { Loaded, failure } = useCode();
    useEffect(() => void begin(), []);
    if (failure) throw failure;
    return Loaded;
  }

  function LoadedLater(props: Props) {
    const Loaded = useLoaded();
    return Loaded ? <Loaded {...props} /> : null;
  }
  return Object.assign(LoadedLater, { useLoaded });
}
