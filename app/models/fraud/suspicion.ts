export type Sign = 'network' | 'clockwork' | 'procession' | 'metronome'

/** For each sign that was seen, the figures of its largest case and the number of `cases`. */
export type Evidence = Partial<Record<Sign, Record<string, number>>>

/** Votes that look organised, from which a `FraudGroup` is made. */
export type Suspicion = { ballots: { id: number; userId: number }[]; evidence: Evidence }

export function countAccounts(ballots: Suspicion['ballots']): number {
  return new Set(ballots.map(({ userId }) => userId)).size
}
