import { definePhrases } from './phrase';

export const demoIds = ['demo', 'demo-after'] as const;
export type DemoId = (typeof demoIds)[number];

export const isDemo = (deploymentId: string | null): deploymentId is DemoId =>
  demoIds.some((id) => id === deploymentId);

/** What the demo can be told to get wrong, with the picker's words for each. */
export const demoFaults = definePhrases('demoFault', {
  none: 'No fault',
  'leaked-marker': 'Leaked marker',
  'leaked-json': 'Leaked model JSON',
  'leaked-reasoning': 'Leaked reasoning',
  'leaked-token': 'Leaked template token',
  'leaked-prompt': 'Leaked prompt',
  garbled: 'Garbled text',
  'lost-characters': 'Characters lost on the page',
  'no-answer': 'Says it cannot answer',
  cut: 'Cut off',
  empty: 'Empty answer',
  slow: 'Slow start',
  'long-pause': 'Long pause',
  buffered: 'Buffered by a proxy',
  'no-sources': 'No sources',
  'search-fails': 'Search fails',
  'weak-sources': 'Weak sources',
  'raw-scores': 'Scores above 1',
  'wrong-language': 'Wrong language',
  'mixed-language': 'Mixed language',
  'changed-figure': 'Translation changes a figure',
  'translation-failed': 'Translation fails',
  repetition: 'Repetition',
  'server-error': 'Server error',
  'only-keep-alives': 'Only keep-alives',
});
export type DemoFault = keyof typeof demoFaults;

export interface DemoControls {
  fault: DemoFault;
  /** Whether each runs, by Docker name. */
  services: Record<string, boolean>;
  /** Whether the new fee schedule is ingested, and the old one retracted. */
  feesFixed: boolean;
}

/** The stored query that shows each cause. docs/demo.md says what each answer should have said. */
export const demoStoryQueries = {
  'not-ingested': '48001',
  'document-wrong': '48002',
  'document-missing': '48003',
  mislabelled: '48004',
  outranked: '48005',
  'search-failed': '48006',
  'model-ignored': '48007',
  'already-right': '48008',
  unknown: '48009',
} as const;

/** The languages that the demo can translate from and into. */
export const demoLanguages: readonly string[] = ['FR', 'AR', 'ZH', 'TH'];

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
