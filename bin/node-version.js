/** better-sqlite3 crashes the process on an older Node, so this is checked before anything else loads. */
export const OLDEST_NODE = '22.12'

export const isSupported = (version) => {
  const [major, minor] = version.split('.').map(Number)
  const [oldestMajor, oldestMinor] = OLDEST_NODE.split('.').map(Number)
  return major > oldestMajor || (major === oldestMajor && minor >= oldestMinor)
}
