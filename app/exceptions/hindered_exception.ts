import type Hindrance from '#exceptions/hindrance'
import UnavailableException from '#exceptions/unavailable_exception'

/** Turned away before any work began, so it is certain that nothing was saved. */
export default class HinderedException extends UnavailableException {
  constructor(readonly hindrance: Hindrance) {
    super(hindrance.problem)
  }
}
