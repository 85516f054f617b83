export const connectionCheckCalls = {};

export const connectionCheckEvents = {};
