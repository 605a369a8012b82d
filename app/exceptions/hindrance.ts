import StartRefusal from '#exceptions/start_refusal'

/**
 * What a running server still does. It stays `ready` where no other server could do better, since a
 * load balancer would then be left with none, and where fans lose nothing.
 */
const REMAINS = {
  schema_mismatch: { reads: false, writes: false, ready: false },
  clock_wrong: { reads: false, writes: false, ready: false },
  app_key_mismatch: { reads: false, writes: false, ready: false },
  time_zone_mismatch: { reads: true, writes: false, ready: false },
  database_read_only: { reads: true, writes: false, ready: true },
  disk_full: { reads: true, writes: false, ready: true },
  signing_key_mismatch: { reads: true, writes: true, ready: true },
}

export type HindranceKind = keyof typeof REMAINS

/** A reason not to work that can also come about while a server runs. Each one stops its jobs. */
export default class Hindrance extends StartRefusal {
  constructor(
    readonly kind: HindranceKind,
    problem: string,
    fix: string
  ) {
    super(problem, fix)
  }

  get remains(): (typeof REMAINS)[HindranceKind] {
    return REMAINS[this.kind]
  }
}
