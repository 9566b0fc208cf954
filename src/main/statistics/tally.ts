/** How often each key occurs among the values. Other values are passed over. */
export const tally = <Key extends string>(keys: readonly Key[], values: unknown[]): Record<Key, number> =>
  Object.fromEntries(keys.map((key) => [key, values.filter((value) => value === key).length])) as Record<Key, number>
