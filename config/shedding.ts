/**
 * How work for someone who is not signed in is queued. Within a lane, addresses take turns.
 * `share` is the most of the time that its work may take while voters are about.
 */
export const lanes = {
  /** What a fan needs on her way to a vote. It is quick, and a crowd shares it through the caches. */
  main: { atOnce: 4, share: 1, patienceMs: 10_000 },

  /** Searches, calendars, downloads and all else that a crawler can ask for in endless variety. */
  costly: { atOnce: 1, share: 0.05, patienceMs: 6000 },
}
