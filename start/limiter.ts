import limiter from '@adonisjs/limiter/services/main'

/**
 * Per account, since thousands of phones share a carrier's address. It only spares the server: the
 * daily rule is the database's.
 */
export const votesPerAccount = limiter.define('vote', ({ auth }) =>
  limiter.allowRequests(60).every('1 minute').usingKey(auth.getUserOrFail().id)
)

export const nicknamesPerAccount = limiter.define('nickname', ({ auth }) =>
  limiter.allowRequests(20).every('1 hour').usingKey(auth.getUserOrFail().id)
)

/** Loose, for the sake of those carriers. It counts starts, so whoever has consented is past it. */
export const signInsPerAddress = limiter.define('sign_in', () =>
  limiter.allowRequests(6000).every('1 minute')
)

export const ledgerDownloadsPerAddress = limiter.define('ledger_download', () =>
  limiter.allowRequests(30).every('1 minute')
)

/** Each visit stores a session and each attempt hashes a password, so strangers get only so many. */
export const staffDoorPerAddress = limiter.define('staff_door', () =>
  limiter.allowRequests(60).every('1 minute')
)
