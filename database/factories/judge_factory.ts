import factory from '@adonisjs/lucid/factories'
import Judge from '#models/scoring/judge'

let serial = 0

/** Takes a `periodId`, and a `letter` for any but the first. She judges every judged part. */
export const JudgeFactory = factory
  .define(Judge, () => ({
    name: `架空の審査員${++serial}`,
    letter: 'A',
    parts: null,
    recusedFrom: [],
  }))
  .build()
