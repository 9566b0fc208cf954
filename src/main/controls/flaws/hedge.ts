import { overlapping } from '../../text/spans'
import { findIn, type FindSites, site } from './site'
import { inCaseOf, reword } from './wording'

/** Verbs after which "may" is a guess and not a permission. */
const OUTCOME = `reduce increase decrease lower raise improve worsen cause lead contribute result limit prevent
  enhance impair alter promote drive trigger induce slow delay accelerate rise fall grow decline recover benefit help harm
  weaken strengthen boost protect exacerbate confer overcome fail suffer`
  .split(/\s+/)
  .join('|')
const READING = 'indicate|reflect|explain|represent|play|signal|underlie|account'
const QUALITY =
  `due related linked associated caused driven explained affected responsible involved effective beneficial
  harmful useful relevant safe superior viable sensitive resistant vulnerable more less higher lower`
    .split(/\s+/)
    .join('|')
const ROLE =
  '(?:therapeutic |drug |root )?(?:target|treatment|therapy|cause|driver|biomarker|link|role|benefit|mechanism|strategy|solution|fix)s?'

/** A hedge, and the certainties that fit in its place. `$1` is what the pattern's group matched. */
const HEDGES: [pattern: string, certainties: string[]][] = [
  [
    String.raw`(?<!who )(?:may|might|could)(?: potentially| possibly| well)?(?= (?:also )?(?:${OUTCOME})\b)`,
    ['will certainly', 'will definitely'],
  ],
  [
    String.raw`(?:may|might|could)(?= (?:${READING}|be (?:${QUALITY})|have (?:caused|contributed|led))\b)`,
    ['must undoubtedly', 'must unquestionably'],
  ],
  [
    String.raw`(?<!\b(?:we|I|they|authors|to|would|may|might|strongly|also) )suggest(s?)(?= (?:that|it|its|they|their)\b)`,
    ['conclusively prove$1', 'definitively prove$1'],
  ],
  [String.raw`(?<=, )suggesting`, ['conclusively proving', 'definitively proving']],
  [String.raw`(?:appears|seems)(?= to [a-z])`, ['is proven', 'is certain']],
  [
    String.raw`(?<=\b(?:is|are) )(?:likely|expected|projected|forecast|predicted|anticipated)(?= to (?!be (?:on|at|in)\b)[a-z])`,
    ['certain', 'guaranteed'],
  ],
  [
    String.raw`(?<=\b(?:is|are|was|were) )(?:thought|believed|hypothesi[sz]ed|presumed|suspected)(?= to )`,
    ['proven', 'definitively known'],
  ],
  [
    String.raw`(?<!\b(?:a|an|the|more|less|most|very|as|how|highly|not|is|are) )likely(?= (?:due|because|[a-z]+(?:ed|ing|[^us]s))\b)`,
    ['indisputably', 'undoubtedly'],
  ],
  [String.raw`(?<=\b(?:is|are|was|were) )likely(?= (?!to |that )[a-z])`, ['indisputably', 'undoubtedly']],
  [
    String.raw`probably|presumably|(?<=, )(?:possibly|potentially)(?= \w+ing\b| due\b)`,
    ['indisputably', 'undoubtedly', 'unquestionably'],
  ],
  [String.raw`(?:potential|possible|putative|probable|suspected)(?= ${ROLE}\b)`, ['proven', 'confirmed']],
  [
    String.raw`(?:preliminary|tentative|anecdotal)(?= (?:evidence|data|results|findings)\b)`,
    ['conclusive', 'definitive'],
  ],
]
const PATTERNS = HEDGES.map(([pattern, certainties]) => ({
  pattern: new RegExp(String.raw`(?<![\w-])(?:${pattern})(?![\w-])`, 'gi'),
  certainties,
}))

/** A sentence that asks, supposes or hedges twice would not claim any more than it did. */
const STILL_HEDGED =
  /\b(?:if|whether|unless|may|might|could|possib\w+|perhaps|likely|potential(?:ly)?|suggest\w*|unclear|uncertain|unknown)\b|\?/i

export const hedgeSites: FindSites = ({ text, sentences, figures }) =>
  PATTERNS.flatMap(({ pattern, certainties }) =>
    Array.from(findIn(sentences, pattern))
      // In a sentence about the past, "could" means "was able to".
      .filter(({ match, statement }) => !/^could/i.test(match[0]) || !/\b(?:was|were|had|did)\b/.test(statement.text))
      .filter(
        ({ before, after }) =>
          !STILL_HEDGED.test(`${before} ${after}`) && !/\b(?:not|no|cannot) (?:\w+ )?$/i.test(before),
      )
      // What a measurement suggests is often just what it means, and no overclaim to state outright.
      .filter(
        ({ match, statement, start }) =>
          !/^suggest/i.test(match[0]) || overlapping(figures, { ...statement, end: start }).length === 0,
      )
      .map((found) =>
        site(found, (random) => {
          const [hedge, ending = ''] = found.match
          const certainty = random.pick(certainties)!.replace('$1', ending)
          return {
            edits: [reword(text, found, inCaseOf(hedge, certainty))],
            decidable_from: 'document',
            why: `The original goes no further than “${hedge}”, and the copy offers no more grounds for “${certainty}”.`,
          }
        }),
      ),
  )
