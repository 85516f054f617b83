import type { z } from 'zod';

/** A request from the window. Main checks `input`; `output` exists only as a type. */
export interface Call<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  output?: Output;
}

/** A message from main. `payload` exists only as a type. */
export interface Event<Payload = unknown> {
  payload?: Payload;
}

export const call = <Input extends z.ZodType>(input: Input) => ({
  returns: <Output = void>(): Call<Input, Output> => ({ input }),
});

export const event = <Payload = void>(): Event<Payload> => ({});

export type OutputOf<Channel> = Channel extends Call<z.ZodType, infer Output> ? Output : never;
export type PayloadOf<Channel> = Channel extends Event<infer Payload> ? Payload : never;

/** What main provides for a group of calls. A thrown error reaches the window as a Problem. */
export type Handlers<Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: (
    input: z.output<Calls[Name]['input']>,
  ) => OutputOf<Calls[Name]> | Promise<OutputOf<Calls[Name]>>;
};
