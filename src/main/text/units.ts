/** Two units measure the same thing when their `dimension` is the same. A value times `factor`, plus `offset`, is in the base unit. */
export interface Unit {
  symbol: string
  dimension: string
  factor: number
  offset: number
}

const PREFIXES = { p: 1e-12, n: 1e-9, µ: 1e-6, μ: 1e-6, u: 1e-6, m: 1e-3, '': 1, k: 1e3 }
const LARGE = { k: 1e3, M: 1e6, G: 1e9, T: 1e12 }
const DAY = 86_400

const prefixed = (symbol: string, prefixes: Record<string, number> = PREFIXES): Record<string, number> =>
  Object.fromEntries(Object.entries(prefixes).map(([prefix, factor]) => [prefix + symbol, factor]))

/** Spellings are separated by commas. Those of four letters or more may take a plural s, and any letter case. */
const SPELLINGS: Record<string, Record<string, number>> = {
  percent: {
    '%,percent,per cent,pct,pp,percentage point': 0.01,
    '‰': 1e-3,
    'bps,basis point': 1e-4,
    ppm: 1e-6,
  },
  'amount/volume': { ...prefixed('M'), picomolar: 1e-12, nanomolar: 1e-9, micromolar: 1e-6, millimolar: 1e-3 },
  amount: prefixed('mol'),
  mass: {
    ...prefixed('g'),
    'mcg,microgram': 1e-6,
    milligram: 1e-3,
    gram: 1,
    'kilogram,kilo': 1e3,
    tonne: 1e6,
    'lb,lbs': 453.592,
    'oz,ounce': 28.3495,
  },
  volume: { ...prefixed('L'), 'ml,millilitre,milliliter': 1e-3, 'dL,dl': 0.1, 'µl,μl,ul': 1e-6, 'l,litre,liter': 1 },
  length: {
    ...prefixed('m', { n: 1e-9, µ: 1e-6, μ: 1e-6, m: 1e-3, c: 0.01, '': 1, k: 1e3 }),
    Å: 1e-10,
    'millimetre,millimeter': 1e-3,
    'centimetre,centimeter': 0.01,
    'metre,meter': 1,
    'kilometre,kilometer': 1e3,
    'inch,inches': 0.0254,
    'ft,foot,feet': 0.3048,
    'mi,mile': 1609.344,
  },
  time: {
    'ms,millisecond': 1e-3,
    's,sec,secs,second': 1,
    'min,mins,minute': 60,
    'h,hr,hrs,hour': 3600,
    'day,days,business day,working day,calendar day': DAY,
    'wk,wks,week': 7 * DAY,
    'mo,month': (365.25 / 12) * DAY,
    'yr,yrs,year': 365.25 * DAY,
  },
  'length/time': { 'kph,kmh': 1 / 3.6, mph: 0.44704, 'kt,kts,knot': 0.514444 },
  temperature: {
    '°C,ºC,℃,° C,degrees Celsius,degrees C,celsius': 1,
    '°F,ºF,℉,° F,degrees Fahrenheit,degrees F,fahrenheit': 5 / 9,
  },
  pressure: { Pa: 1, 'hPa,mbar': 100, kPa: 1e3, MPa: 1e6, mmHg: 133.322, psi: 6894.76 },
  dalton: { Da: 1, kDa: 1e3 },
  data: { ...prefixed('B', LARGE), KB: 1e3, byte: 1 },
  power: { W: 1, ...prefixed('W', LARGE) },
  energy: { Wh: 3600, kWh: 3.6e6, MWh: 3.6e9, GWh: 3.6e12, TWh: 3.6e15, kJ: 1e3, kcal: 4184 },
  frequency: { Hz: 1, ...prefixed('Hz', LARGE) },
  dollar: { '$,US$,USD,CAD,AUD,dollar': 1, '¢,cent': 0.01 },
  euro: { '€,EUR,euro': 1 },
  pound: { '£,GBP': 1 },
  yen: { '¥,JPY,CNY,yen': 1 },
  rupee: { '₹,INR,rupee': 1 },
  franc: { CHF: 1 },
}

const CURRENCIES = new Set(['dollar', 'euro', 'pound', 'yen', 'rupee', 'franc'])

const UNITS = new Map<string, Unit>()
for (const [dimension, spellings] of Object.entries(SPELLINGS)) {
  for (const [symbols, factor] of Object.entries(spellings)) {
    const offset = symbols.startsWith('°F') ? -160 / 9 : 0
    for (const symbol of symbols.split(',')) UNITS.set(symbol, { symbol, dimension, factor, offset })
  }
}
const WORDS = new Map(
  [...UNITS].filter(([symbol]) => symbol.length > 3).map(([symbol, unit]) => [symbol.toLowerCase(), unit]),
)

function simpleUnit(symbol: string): Unit | undefined {
  const word = symbol.toLowerCase()
  return UNITS.get(symbol) ?? WORDS.get(word) ?? (word.endsWith('s') ? WORDS.get(word.slice(0, -1)) : undefined)
}

/** The unit with this spelling, which may be a quotient such as mg/kg. */
export function unitNamed(symbol: string): Unit | null {
  const [above = '', below, ...more] = symbol.split('/')
  const top = simpleUnit(above)
  if (!top || more.length > 0) return null
  if (below === undefined) return top
  const bottom = simpleUnit(below)
  if (!bottom) return null
  return { symbol, dimension: `${top.dimension}/${bottom.dimension}`, factor: top.factor / bottom.factor, offset: 0 }
}

const FOLDED = new Map<string, Unit[]>()
for (const [symbol, unit] of UNITS)
  FOLDED.set(symbol.toLowerCase(), [...(FOLDED.get(symbol.toLowerCase()) ?? []), unit])

/** Every unit that a spelling could be once its letter case is lost, as in a field's name: `nm` is nM or nm. */
export function unitsSpelled(symbol: string): Unit[] {
  const [above = '', below] = symbol.toLowerCase().split('/')
  const readings = (part: string): Unit[] => FOLDED.get(part) ?? [simpleUnit(part) ?? []].flat()
  if (below === undefined) return readings(above)
  return readings(above).flatMap((top) =>
    readings(below).flatMap((bottom) => unitNamed(`${top.symbol}/${bottom.symbol}`) ?? []),
  )
}

export const isMoney = (unit: Unit | null): boolean => unit !== null && CURRENCIES.has(unit.dimension)
export const isPercent = (unit: Unit | null): boolean => unit?.dimension === 'percent'

export const convert = (value: number, from: Unit, to: Unit): number =>
  (value * from.factor + from.offset - to.offset) / to.factor

/** Words and letters that multiply a number. */
export const SCALES = new Map(
  Object.entries({ 'k,thousand': 1e3, 'm,mn,mm,mln,million': 1e6, 'b,bn,billion': 1e9, 't,tn,trillion': 1e12 }).flatMap(
    ([spellings, scale]) => spellings.split(',').map((spelling) => [spelling, scale] as const),
  ),
)
