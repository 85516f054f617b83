import { z } from 'zod';

/** Signed-in reading of one deployment, by path. A `Pacer` is one. */
export interface Reads {
  get<Value>(
    path: string,
    seconds: number,
    read: (response: Response) => Promise<Value>,
  ): Promise<Value>;
  getJson<Schema extends z.ZodType>(path: string, schema: Schema): Promise<z.output<Schema>>;
}

// GENIE.AI returns records as they are stored, so an unset field may be absent, null or "".

export const optionalText = z.string().min(1).nullable().catch(null);

export const instant = optionalText.transform((text) => Date.parse(text ?? '') || null);

export const labels = z
  .array(optionalText)
  .catch([])
  .transform((all) => all.filter((label) => label !== null));
