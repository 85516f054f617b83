export const escalationCalls = {};
