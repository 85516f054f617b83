const topic = (number: number) => `## Step ${number}: renewing your identity card

You can renew your **identity card** at any district office, or online through the [citizen portal](https://portal.example/renew/${number}). Apply *at least six weeks* before the old card expires, since offices are busiest at the end of each month.

1. Fill in form \`ID-${number}\` and sign it.
2. Bring your old card and **two recent photographs**.
3. Pay the fee at the counter or by mobile money.
   - Keep the receipt until the new card arrives.

| Service | Fee | Ready in |
|---|--:|---|
| Standard | ${300 + number} | ten working days |
| Express | ${900 + number} | two working days |

> If your card was lost or stolen, report it to the police first and bring their reference number.

\`\`\`
STATUS ID-${number} 2026
\`\`\`

`;

/** An answer with every common kind of block, in tokens of up to four characters and a space. */
export function sampleTokens(count: number): string[] {
  const tokens: string[] = [];
  for (let number = 1; tokens.length < count; number++) {
    tokens.push(...(topic(number).match(/ ?\S{1,4}|\s+/g) ?? []));
  }
  return tokens.slice(0, count);
}
