import { rounded } from './intervals'

/** Cohen's kappa for two raters' answers to the same items. Null where chance alone would make them agree every time. */
export function cohensKappa(answers: [string, string][]): number | null {
  const [first, second] = [0, 1].map((rater) => Map.groupBy(answers, (answer) => answer[rater]))
  const n = answers.length
  const agreed = answers.filter(([one, other]) => one === other).length
  let byChance = 0
  for (const [answer, { length }] of first!) byChance += length * (second!.get(answer)?.length ?? 0)
  return byChance === n * n ? null : rounded((agreed * n - byChance) / (n * n - byChance))
}
