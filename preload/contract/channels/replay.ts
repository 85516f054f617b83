export const replayCalls = {};

export const replayEvents = {};
