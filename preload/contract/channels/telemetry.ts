export const telemetryCalls = {};
