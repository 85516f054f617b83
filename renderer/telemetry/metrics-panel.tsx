export const MetricsPanel: (props: { deploymentId: string }) => null = () => null;
