export { expect } from '@playwright/test';
export * from './asking';
export * from './comparing';
export * from './deployments';
export { launchConsole, type LaunchOptions, type RunningConsole } from './launch';
export * from './test';
