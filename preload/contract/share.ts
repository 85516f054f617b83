/** 0.7, 0,7 or 70%; null for anything else. A share has no thousands, so a comma is a decimal sign. */
export function readShare(written: string): number | null {
  const pattern = /^\+?(\d*[.,]\d+|\d+)(?:e([+-]?\d+))?\s*(%?)$/i;
  const [, digits = '', exponent = 0, percent] = pattern.exec(written.normalize('NFKC')) ?? [];
  const share = Number(`${digits.replace(',', '.')}e${Number(exponent) - (percent ? 2 : 0)}`);
  return share <= 1 ? share : null;
}
