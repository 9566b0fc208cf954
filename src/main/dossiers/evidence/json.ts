export type JsonObject = Record<string, unknown>

export const isScalar = (value: unknown): boolean => typeof value !== 'object' || value === null

export const pathTo = (parent: string, key: string | number): string =>
  typeof key === 'string' && /^[A-Za-z_]\w*$/.test(key) ? `${parent}.${key}` : `${parent}[${JSON.stringify(key)}]`

/** The keys along a path that `pathTo` made. */
export const stepsOf = (path: string): (string | number)[] =>
  Array.from(
    path.matchAll(/\.(\w+)|\[(\d+|"(?:[^"\\]|\\.)*")\]/g),
    ([, plain, quoted]) => plain ?? (JSON.parse(quoted!) as string | number),
  )

/** The first field whose name matches. */
export const fieldOf = (object: JsonObject, name: RegExp): unknown =>
  Object.entries(object).find(([key, value]) => value !== null && value !== '' && name.test(key))?.[1]
