import { DateTime } from 'luxon'
import ical, {
  ICalAlarmType,
  ICalEventRepeatingFreq,
  ICalEventTransparency,
  type ICalEventData,
} from 'ical-generator'
import type VotingPeriod from '#models/voting_period'

const HOUR = 12
const LAST_CALL = { hours: 1 }

type Reminder = { id: string; summary: string; description: string; url: string }

/**
 * An iCalendar file that reminds her at noon on each day from `firstDay` to the period's last. If
 * that day's noon would leave her under an hour, she is reminded an hour before the close instead.
 */
export function reminderCalendar(
  { endsAt }: VotingPeriod,
  firstDay: DateTime,
  { id, ...words }: Reminder
): string {
  const entry = (name: string, start: DateTime): ICalEventData => ({
    ...words,
    id: `${name}-${id}`,
    start: start.toJSDate(),
    end: start.plus({ minutes: 5 }).toJSDate(),
    // A later file replaces an earlier one, as when she changes her candidate or the end moves.
    sequence: Math.floor(firstDay.toSeconds() / 86_400),
    stamp: firstDay.minus({ days: 1 }).toJSDate(),
    transparency: ICalEventTransparency.TRANSPARENT,
    alarms: [{ type: ICalAlarmType.display, trigger: 60 }],
  })

  const lastDay = endsAt.startOf('day')
  const lastCall = DateTime.max(lastDay, endsAt.minus(LAST_CALL).startOf('minute'))
  const closesEarly = lastCall < lastDay.set({ hour: HOUR })
  const count = Math.round(lastDay.diff(firstDay, 'days').days) + (closesEarly ? 0 : 1)
  const repeating = { freq: ICalEventRepeatingFreq.DAILY, count }

  const events = [
    ...(count > 0 ? [{ ...entry('daily', firstDay.set({ hour: HOUR })), repeating }] : []),
    ...(closesEarly ? [entry('last', lastCall)] : []),
  ]
  return `${ical({ prodId: '//Tiara//Reminder//EN', events })}\r\n`
}
