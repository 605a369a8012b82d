import db from '@adonisjs/lucid/services/db'
import Hindrance from '#exceptions/hindrance'

const TOLERANCE_MS = 5000

export const SYNCHRONISE =
  'Turn on time synchronisation on every machine: timedatectl set-ntp true.'

/**
 * The database's time, carried forward on the monotonic clock, so that a jump of this machine's own
 * shows at once and with no statement. It is held against `Date`, which tests leave alone.
 */
export default class ClockReading {
  static async take(): Promise<ClockReading> {
    const askedAt = performance.now()
    const { rows } = await db.rawQuery('select statement_timestamp() as time')
    return new ClockReading(rows[0].time - performance.now(), rows[0].time - askedAt)
  }

  /** The database's time less the monotonic one lies between these, so a slow answer accuses nobody. */
  private constructor(
    private least: number,
    private most: number
  ) {}

  get hindrance(): Hindrance | undefined {
    const own = Date.now() - performance.now()
    const offMs = Math.max(own - this.most, this.least - own)
    if (offMs <= TOLERANCE_MS) return undefined

    const way = own > this.most ? 'ahead of' : 'behind'
    return new Hindrance(
      'clock_wrong',
      `This machine's clock is ${Math.round(offMs / 1000)} seconds ${way} the database's.`,
      SYNCHRONISE
    )
  }
}
