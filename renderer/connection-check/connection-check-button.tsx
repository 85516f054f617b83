export const ConnectionCheckButton: (props: { deploymentId: string }) => null = () => null;
