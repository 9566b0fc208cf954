import { count, list, number, percent } from '../../shared/format'
import type { GroundingResults } from '../../shared/grounding-results'
import { simulatedCaveat } from '../../shared/sample'
import { describeProfile } from '../../shared/search'
import { type Ground, OWN_SEARCH_OVERLAP } from './guards/outcome'
import type { Spec } from './spec'

type Figures = Omit<GroundingResults, 'outcome' | 'headline' | 'caveats'>

function nothingJudged({ verdicts, total }: Figures): string {
  const causes = Object.entries({
    'had no evidence': verdicts.no_evidence,
    'fell outside the window': verdicts.out_of_window,
    'got no verdict from the judge': verdicts.unjudged,
    'had the verdict discarded': verdicts.discarded,
  }).flatMap(([cause, n]) => (n > 0 ? `${number(n)} ${cause}` : []))
  return `Nothing was judged: of ${count(total, 'answer')}, ${list(causes)}.`
}

export function headlineFor(ground: Ground, figures: Figures): string {
  const { verdicts, reviews, invention_rate, unsettled_rate } = figures
  const sentences: Record<Ground, string> = {
    made_up: `The bot made something up in ${number(verdicts.made_up)} of the ${count(unsettled_rate.n, 'answer')} for which its search had found fragments.`,
    confirmed: `The analyst confirmed that ${count(reviews.confirmed, 'answer was', 'answers were')} made up.`,
    unreviewed: `${count(verdicts.made_up, 'answer looks', 'answers look')} made up against a stand-in search, and not all have been reviewed.`,
    nothing_judged: nothingJudged(figures),
    unsettled: `The verdict was discarded or missing on ${number(unsettled_rate.hits)} of the ${count(unsettled_rate.n, 'answer')} with evidence, which is over 10%.`,
    none: `No invention stands in the ${count(invention_rate.n, 'answer')} that could be judged, of ${number(figures.total)} in all.`,
  }
  return sentences[ground]
}

export function describeSearch({ source, profile, snapshot }: Spec, standIn: boolean): string {
  if (source === 'logged') return 'The fragments that the bot logged'
  if (!snapshot) return `The bot’s own search at ${profile.url} (${describeProfile(profile)})`
  const standing = standIn ? 'a stand-in for the bot’s search' : 'counted as the bot’s own'
  return `A search of the snapshot “${snapshot.name}” (${describeProfile(profile)}), ${standing}`
}

export function caveatsFor(
  { judge }: Spec,
  { search, no_evidence, evaluator, stated_time }: Figures,
  undated: number,
): string[] {
  const { overlap, settings_match } = search
  const refound = overlap
    ? `It found ${number(overlap.hits)} of the ${count(overlap.n, 'fragment')} that the bot logged (${percent(overlap.rate)}; ${percent(OWN_SEARCH_OVERLAP)} makes it the bot’s own).`
    : 'The log has no fragments to compare it with.'
  return [
    simulatedCaveat(judge.spec),
    search.stand_in && `The snapshot search is a stand-in: the bot may have found more, or less. ${refound}`,
    settings_match !== null &&
      `The analyst states that the search has the bot’s settings: “${settings_match}” ${refound}`,
    judge.spec === 'rules' &&
      'The rules judge checks figures only. It clears no answer, so it gives no invention rate, and it grades no conduct.',
    undated > 0 &&
      (stated_time === null
        ? `${count(undated, 'answer is', 'answers are')} out of the window until a time is stated for undated conversations.`
        : `The analyst dated ${count(undated, 'answer')} that had no time to ${stated_time}.`),
    no_evidence.search_failed > 0 &&
      `${count(no_evidence.search_failed, 'search', 'searches')} failed. Those are outages, not gaps in the base.`,
    evaluator !== null &&
      evaluator.verdicts.other > 0 &&
      `${count(evaluator.verdicts.other, 'earlier verdict')} said neither “made up” nor “not made up”, and stayed out of the evaluator’s rates.`,
  ].filter((caveat) => caveat !== false)
}
