import { Season } from './model/season.js'

const judged = (key, weight, max, dropHighAndLow = false) => ({
  key,
  name: key,
  kind: 'judged',
  weight,
  max,
  dropHighAndLow,
})
const points = (weight) => ({ key: 'stream', name: 'stream', kind: 'points', weight })
const votes = (weight) => ({ key: 'fans', name: 'fans', kind: 'votes', weight })

/** Thirds and sevenths, in which floating point misses a tie. */
const FORMULAS = [
  [judged('talk', 40, 10, true), points(20), votes(40)],
  [judged('talk', 30, 3), judged('walk', 70, 7), votes(0)],
  [judged('talk', 50, 3, true), judged('walk', 50, 3, true)],
  [judged('talk', 35, 7, true), points(65)],
]

export const DIVISIONS = ['East', 'West']

export function randomSeason(dice) {
  const parts = dice.pick(FORMULAS)
  const keys = parts.map(({ key }) => key)
  const tieBreak = (dice.chance(0.5) ? keys : keys.toReversed()).slice(0, dice.between(0, 2))
  return new Season({ parts, tieBreak }, [
    { name: 'Crown', place: 1 },
    { name: 'Runner-up', place: 2 },
    { name: 'Best in a part', part: dice.pick(keys) },
    { name: 'Best of the East', division: 'East' },
  ])
}

/** In hundredths. Most come from a few values, so that many tie. */
export function randomMark(dice, { max = 3 }) {
  return dice.chance(0.05) ? dice.between(0, max * 100) : dice.pick([100, 200])
}
