import type { z } from 'zod';
import { definePhrases, sentences, type Phrase, type Words } from './phrase';
import { refuse } from './problem';
import { saidIn } from './saying';
import { word } from './word';

const says = definePhrases('input', {
  tooLong: 'The value of “{field}” can have at most {limit, number} characters.',
  tooMany: 'The list “{field}” can have at most {limit, number} entries.',
  tooHigh: 'The value of “{field}” can be at most {limit, number}.',
  tooLow: 'The value of “{field}” must be at least {limit, number}.',
  notAbove: 'The value of “{field}” must be more than {limit, number}.',
  empty: 'The value of “{field}” is missing or too short.',
  notWhole: 'The value of “{field}” must be a whole number.',
  notNumber: 'The value of “{field}” must be a number.',
  notListed: 'The value of “{field}” must be one of these: {values}.',
  notUnderstood: 'The value of “{field}” is missing, or not of the kind that is needed.',
  unknownKey: 'The key “{key}” is not known.',
  unnamed: 'input',
});

/** `idleLimitSeconds` reads as "idle limit seconds". */
const fieldOf = ({ path }: z.core.$ZodIssue): Words =>
  path
    .findLast((step) => typeof step === 'string')
    ?.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`) ?? says.unnamed;

function plainly(issue: z.core.$ZodIssue): Phrase {
  const own = saidIn(issue.message);
  if (own) return own;
  if (issue.code === 'unrecognized_keys')
    return says.unknownKey({ key: issue.keys[0]?.slice(0, 40) ?? '' });
  const field = fieldOf(issue);
  if (issue.code === 'too_big') {
    const values = { field, limit: Number(issue.maximum) };
    if (issue.origin === 'string') return says.tooLong(values);
    return issue.origin === 'array' ? says.tooMany(values) : says.tooHigh(values);
  }
  if (issue.code === 'too_small') {
    if (issue.origin === 'string' || issue.origin === 'array') return says.empty({ field });
    const values = { field, limit: Number(issue.minimum) };
    return issue.inclusive ? says.tooLow(values) : says.notAbove(values);
  }
  if (issue.code === 'invalid_type' && issue.expected === 'int') return says.notWhole({ field });
  if (issue.code === 'invalid_type' && issue.expected === 'number')
    return says.notNumber({ field });
  if (issue.code === 'invalid_value' && issue.values.length > 1)
    return says.notListed({ field, values: issue.values.map(String) });
  return says.notUnderstood({ field });
}

/** For a form: its value, or else a plain sentence for each field that is wrong, by the field's key. */
export function readFields<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): { data?: z.output<Schema>; errors: Record<string, string> } {
  const { data, error } = schema.safeParse(input);
  const errors = error?.issues.map(
    (issue) => [String(issue.path.at(-1)), word(plainly(issue))] as const,
  );
  return { data, errors: Object.fromEntries(errors ?? []) };
}

/** Checks what a person gave, and refuses it with a plain sentence for each of its first few faults. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  { code, nextStep }: { code: string; nextStep: Phrase },
): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(plainly);
  const [first = says.notUnderstood({ field: says.unnamed }), ...others] = new Map(
    faults.map((fault) => [JSON.stringify(fault), fault]),
  ).values();
  return refuse(code, sentences(first, ...others.slice(0, 2)), nextStep);
}
