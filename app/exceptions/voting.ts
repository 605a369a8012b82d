import type { DateTime } from 'luxon'
import Refusal from '#exceptions/refusal'
import { namesOf, type Names } from '#support/language/locale'

export class AlreadyVotedTodayException extends Refusal {
  static status = 409
  static code = 'E_ALREADY_VOTED_TODAY'

  /** `nextAt` is null when voting closes before her next free vote. */
  constructor(nextAt: DateTime | null) {
    super(
      `refusals.${nextAt ? 'already_voted' : 'already_voted_last_day'}`,
      nextAt ? { nextAt } : {}
    )
  }
}

export class VotingNotYetOpenException extends Refusal {
  static code = 'E_VOTING_NOT_YET_OPEN'

  constructor(startsAt: DateTime) {
    super('refusals.not_yet_open', { startsAt })
  }
}

export class VotingClosedException extends Refusal {
  static code = 'E_VOTING_CLOSED'

  constructor() {
    super('refusals.closed')
  }
}

/** Her last round has been replaced, and voting may well be open in the next. */
export class NotInThisRoundException extends Refusal {
  static code = 'E_VOTING_CLOSED'

  constructor() {
    super('refusals.not_in_this_round')
  }
}

export class VotingPausedException extends Refusal {
  static code = 'E_VOTING_PAUSED'

  constructor() {
    super('refusals.paused')
  }
}

export class CandidateNotStandingException extends Refusal {
  static code = 'E_CANDIDATE_NOT_STANDING'

  constructor() {
    super('refusals.not_standing')
  }
}

export class VoterBarredException extends Refusal {
  static status = 403
  static code = 'E_VOTER_BARRED'

  constructor() {
    super('refusals.barred')
  }
}

export class VotePurchaseMismatchException extends Refusal {
  static code = 'E_VOTE_PURCHASE_MISMATCH'

  constructor() {
    super('refusals.vote_purchase_mismatch')
  }
}

export class ImmutableRecordException extends Refusal {
  static code = 'E_IMMUTABLE_RECORD'

  constructor() {
    super('refusals.immutable')
  }
}

export class CandidateHasVotesException extends Refusal {
  static status = 409
  static code = 'E_CANDIDATE_HAS_VOTES'

  constructor(subject: Names) {
    super('refusals.candidate_has_votes', { name: namesOf(subject) })
  }
}

export class PeriodCertifiedException extends Refusal {
  static status = 409
  static code = 'E_PERIOD_CERTIFIED'

  constructor() {
    super('refusals.certified')
  }
}

export class ResultHiddenException extends Refusal {
  static status = 409
  static code = 'E_RESULT_HIDDEN'

  constructor(subject: Names) {
    super('refusals.result_hidden', { name: namesOf(subject) })
  }
}
