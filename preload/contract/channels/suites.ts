export const suiteCalls = {};

export const suiteEvents = {};
