import { z } from 'zod';
import { demoFaults, demoIds, type DemoControls, type DemoFault } from '../demo';
import { call } from './channel';

const id = z.enum(demoIds);

export const demoCalls = {
  'demo.controls': call(id).returns<DemoControls>(),
  'demo.setFault': call(
    z.object({ id, fault: z.enum(Object.keys(demoFaults) as DemoFault[]) }),
  ).returns(),
  'demo.setFeesFixed': call(z.object({ id, fixed: z.boolean() })).returns(),
  'demo.setServiceRunning': call(
    z.object({ id, service: z.string(), running: z.boolean() }),
  ).returns(),
};
