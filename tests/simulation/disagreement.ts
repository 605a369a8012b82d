import { inspect, isDeepStrictEqual } from 'node:util'

const shown = (value) => inspect(value, { depth: 4, breakLength: 120 })

/** The site did something other than what the model predicts. */
export class Disagreement extends Error {
  constructor(
    readonly subject,
    found,
    predicted
  ) {
    super(`${subject}\n  site:  ${shown(found)}\n  model: ${shown(predicted)}`)
  }
}

export function agree(subject, found, predicted) {
  if (!isDeepStrictEqual(found, predicted)) throw new Disagreement(subject, found, predicted)
}

export function agreeOnOneOf(subject, found, predicted) {
  if (!predicted.includes(found)) throw new Disagreement(subject, found, predicted)
}

/** For two objects of rows by id. It names the first row that differs. */
export function agreeOnEach(subject, found, predicted) {
  for (const id of Object.keys({ ...found, ...predicted })) agree(subject, found[id], predicted[id])
}
