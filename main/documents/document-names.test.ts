import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isViewable, safeFileName } from './document-names';

test.each([
  ['Guide.pdf', 'Guide.pdf', true],
  ['دليل.PDF', 'دليل.PDF', true],
  ['../../.profile', 'profile', false],
  ['C:\\Forms\\a:b?.docx', 'a_b_.docx', true],
  ['NUL.txt', '_NUL.txt', true],
  ['form.pdf.exe. ', 'form.pdf.exe', false],
  ['form\u202efdp.exe', 'form_fdp.exe', false],
  ['Offices.html', 'Offices.html', false],
  ['Fees.xlsm', 'Fees.xlsm', false],
  ['..', 'document', false],
])('%j is saved as %j', (name, saved, viewable) => {
  expect([safeFileName(name), isViewable(safeFileName(name))]).toEqual([saved, viewable]);
});

test('any name becomes one short, visible file name', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', size: 'large' }), (name) => {
      expect(safeFileName(name)).toMatch(/^[^./\\][^/\\]*$/);
      expect(Buffer.byteLength(safeFileName(name))).toBeLessThan(245);
    }),
  );
});
