export const prepareDemoComparison = () => Promise.resolve();
