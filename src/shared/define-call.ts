import { z } from 'zod'
import { UserError } from './errors'

export interface CallSpec<Input extends z.ZodType = z.ZodType, Output = unknown> {
  /**
   * A query only reads the workspace. The app answers queries in a process of their own, so that long work never
   * delays a screen, and asks them again whenever the workspace changes. Everything else is an action.
   */
  mode: 'query' | 'action'
  input: Input
  /** Never set: it carries the type. */
  output?: Output
}

const define =
  (mode: CallSpec['mode']) =>
  <Shape extends z.ZodRawShape>(shape: Shape) => ({
    returns: <Output>(): CallSpec<z.ZodObject<Shape, z.core.$strict>, Output> => ({
      mode,
      input: z.strictObject(shape),
    }),
  })

export const query = define('query')
export const action = define('action')

export type OutputOf<Spec> = Spec extends CallSpec<z.ZodType, infer Output> ? Output : never

export type Handlers<Calls extends Record<string, CallSpec>> = {
  [Name in keyof Calls]: (
    input: z.output<Calls[Name]['input']>,
  ) => OutputOf<Calls[Name]> | Promise<OutputOf<Calls[Name]>>
}

export const describeIssues = ({ issues }: z.ZodError): string =>
  issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': ')).join('\n')

/** Checks a call's name and input, and hands it to its handler. */
export function dispatch<Calls extends Record<string, CallSpec>>(
  calls: Calls,
  handlers: Handlers<Calls>,
  name: string,
  input: unknown,
): unknown {
  if (!Object.hasOwn(calls, name)) throw new UserError(`There is no call named ${name}.`)
  const parsed = calls[name]!.input.safeParse(input)
  if (!parsed.success) throw new UserError(describeIssues(parsed.error))
  return handlers[name]!(parsed.data as never)
}

export interface Page<Row> {
  total: number
  rows: Row[]
}

export const paging = {
  offset: z.int().min(0).default(0),
  limit: z.int().min(1).max(1000).default(100),
}

export const label = z.string().trim().min(1).max(200)
