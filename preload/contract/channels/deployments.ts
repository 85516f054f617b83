import { z } from 'zod';
import type { DeploymentEntry } from '../deployment';
import { call } from './channel';

export const deploymentCalls = {
  'deployments.list': call(z.void()).returns<DeploymentEntry[]>(),
};

export const deploymentEvents = {};
