export const HealthSummary = () => null;
