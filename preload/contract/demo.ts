export const demoIds = ['demo', 'demo-after'] as const;
export type DemoId = (typeof demoIds)[number];

export const isDemo = (deploymentId: string | null): deploymentId is DemoId =>
  demoIds.some((id) => id === deploymentId);

/** What the demo can be told to get wrong, with the picker's words for each. */
export const demoFaults = {
  none: 'No fault',
  'leaked-marker': 'Leaked marker',
  'leaked-json': 'Leaked model JSON',
  cut: 'Cut off',
  empty: 'Empty answer',
  slow: 'Slow start',
  'long-pause': 'Long pause',
  buffered: 'Buffered by a proxy',
  'no-sources': 'No sources',
  'weak-sources': 'Weak sources',
  'wrong-language': 'Wrong language',
  'translation-failed': 'Translation fails',
  repetition: 'Repetition',
  'server-error': 'Server error',
  'only-keep-alives': 'Only keep-alives',
} as const;
export type DemoFault = keyof typeof demoFaults;

export const demoNames: Record<DemoId, string> = {
  demo: 'Demo',
  'demo-after': 'Demo after re-ingestion',
};

/** The first is what "Try the demo" asks; the re-ingestion changes its sources and its fee. */
export const demoQuestions = [
  'How do I renew my identity card?',
  'How do I register a birth?',
  'Where do I pay land tax?',
] as const;
