import type { Problem } from '#contract/problem';

export const ProblemRemedy: (props: { problem: Problem; deploymentId: string }) => null = () =>
  null;
