export const exchangeCalls = {};

export const exchangeEvents = {};
