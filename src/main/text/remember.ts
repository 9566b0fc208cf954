/** Remembers the answers for the texts that were asked about last. */
export function remembering<Value>(kept: number, work: (text: string) => Value): (text: string) => Value {
  const recent = new Map<string, Value>()
  return (text) => {
    const value = recent.get(text) ?? work(text)
    recent.delete(text)
    recent.set(text, value)
    if (recent.size > kept) recent.delete(recent.keys().next().value!)
    return value
  }
}
