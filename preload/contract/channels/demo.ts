import { z } from 'zod';
import { demoFaults, demoIds, type DemoFault } from '../demo';
import { call } from './channel';

const id = z.enum(demoIds);

export const demoCalls = {
  'demo.controls': call(id).returns<{ fault: DemoFault; services: Record<string, boolean> }>(),
  'demo.setFault': call(
    z.object({ id, fault: z.enum(Object.keys(demoFaults) as DemoFault[]) }),
  ).returns(),
  'demo.setServiceRunning': call(
    z.object({ id, service: z.string(), running: z.boolean() }),
  ).returns(),
};
