import { expect, test } from 'vitest';
import { tidyAddresses } from './store-addresses';

test.each([
  ['grafanaAddress', ' genie.example.org/grafana/ ', 'https://genie.example.org/grafana'],
  [
    'grafanaAddress',
    'https://g.example.org/grafana/d/x/y?orgId=1',
    'https://g.example.org/grafana',
  ],
  ['grafanaAddress', '"https://g.example.org/explore"', 'https://g.example.org'],
  [
    'tracesAddress',
    'localhost:10428/select/jaeger/api/traces/1',
    'http://localhost:10428/select/jaeger',
  ],
  ['tracesAddress', 'http://127.0.0.1:16686/trace/ab12', 'http://127.0.0.1:16686'],
  ['metricsAddress', '127.0.0.1:8428/vmui/#/?g0.expr=up', 'http://127.0.0.1:8428'],
  [
    'metricsAddress',
    'https://m.example.org/api/prom/api/v1/query',
    'https://m.example.org/api/prom',
  ],
  ['metricsAddress', '  ', undefined],
])('the %s %s is read as %s', (name, pasted, expected) => {
  expect(tidyAddresses({ [name]: pasted })[name]).toBe(expected);
});

test.each(['file:///tmp/traces', 'https://me:secret@example.org', 'no address'])(
  '%s is refused',
  (tracesAddress) => expect(() => tidyAddresses({ tracesAddress })).toThrow(/address/),
);
