import { notifyManager, QueryClient } from '@tanstack/react-query';

// The default, a timer, would show streamed text one display frame late.
notifyManager.setScheduler(queueMicrotask);

/**
 * Main is on this machine and says when something changes. So nothing waits for a network, and
 * nothing is asked again by itself, since a call may reach a deployment. What no view shows is
 * dropped at once, so that erased text does not live on here.
 */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false, gcTime: 0 },
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});
