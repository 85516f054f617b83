export const EscalateButton: (props: { sessionIds: string[] }) => null = () => null;
