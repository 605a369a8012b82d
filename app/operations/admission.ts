import db from '@adonisjs/lucid/services/db'
import { contestTimeZone } from '#config/app'
import StartRefusal from '#exceptions/start_refusal'
import type Installation from '#models/installation'
import VotingPeriod from '#models/voting_period'
import ClockReading from '#operations/clock_reading'
import RecordedKeys from '#operations/recorded_keys'

export type Entrant = 'server' | 'command'

/**
 * Refuses a process whose clock, keys or zone are not the site's. What it may change or is the first
 * to bring is noted on `installation`, to be saved.
 */
export async function admit(entrant: Entrant, installation: Installation): Promise<void> {
  const isServer = entrant === 'server'
  const keys = new RecordedKeys(installation)
  const clock = await ClockReading.take()
  const hindrance = clock.hindrance ?? (await keys.hindrance())
  if (hindrance) throw hindrance
  keys.note({ isServer })

  const otherZone = installation.timeZoneHindrance()
  if (!otherZone) return
  const fix = await whyZoneMustStay()
  if (fix) {
    throw new StartRefusal(otherZone.problem, `Set it to ${installation.timeZone}: ${fix}`)
  }
  if (!isServer) throw otherZone
  installation.timeZone = contestTimeZone
}

async function whyZoneMustStay(): Promise<string | undefined> {
  const period = await VotingPeriod.active()
  if (period?.isOpen) return `the zone cannot change while “${period.name}” is open.`

  const askew = db
    .from('hourly_tallies')
    .whereRaw(`date_trunc('hour', hour, ?) <> hour`, [contestTimeZone])
  if (await askew.first()) {
    return `votes are tallied by its hours, and those of ${contestTimeZone} begin at another minute.`
  }
}
