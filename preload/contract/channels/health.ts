export const healthCalls = {};

export const healthEvents = {};
