import {
  DAY,
  dayOf,
  HOUR,
  MINUTE,
  SECOND,
  startOfDay,
  wholeSecond,
  written,
} from '../model/calendar.js'
import { agree } from '../disagreement.js'
import { Period } from '../model/period.js'
import { BARE } from '../world.js'
import { reason } from './staff.js'

const onceEnded = (weight, before) => (world) =>
  world.model.active.hasEnded(world.model.now) ? weight : before

export const periodOperations = {
  close: {
    weight: ({ model }) =>
      model.active.purchases.some(({ status }) => status === 'processing') ? 2 : 0.5,
    outcomes: ['closed', 'refused'],
    async run(world) {
      const { active, now } = world.model
      const outcome = active.close(now)
      const isRefused = outcome === 'refused'
      await world.sendAsStaff(`periods/${active.id}/closure`, { reason }, { isRefused })
      return outcome
    },
  },

  move_deadline: {
    weight: onceEnded(5, 2),
    outcomes: ['earlier', 'later', 'reopened', 'refused'],
    async run(world, dice) {
      const { active, now } = world.model
      const endsAt = wholeSecond(now + dice.pick([-HOUR, 0, MINUTE, HOUR, DAY, 3 * DAY]))
      world.remark(`to ${written(endsAt)}`)
      const outcome = active.moveEnd(endsAt, now)
      const path = `periods/${active.id}`
      const options = { from: `${path}/edit`, isRefused: outcome === 'refused' }
      await world.sendAsStaff(path, { endsAt: typed(endsAt), reason }, options)
      return outcome
    },
  },

  pause: {
    weight: ({ model }) => (model.active.pause === 'none' ? 1 : 25),
    outcomes: ['sales', 'all', 'none'],
    async run(world, dice) {
      const { active } = world.model
      if (active.hasEnded(world.model.now)) return
      const pause = active.pause === 'none' ? dice.pick(['sales', 'all']) : 'none'
      const form = pause === 'none' ? 'resumption' : 'pause'
      await world.sendAsStaff(`periods/${active.id}/${form}`, { pause, reason })
      return (active.pause = pause)
    },
  },

  hide_results: {
    weight: ({ model }) =>
      model.periods.some((it) => it.hasSomethingToReveal) || model.active.hasEnded(model.now)
        ? 8
        : 0.5,
    outcomes: ['hidden', 'revealed'],
    async run(world) {
      const hidden = world.model.periods.find((it) => it.hasSomethingToReveal)
      const period = hidden ?? world.model.active
      const form = `periods/${period.id}/${hidden ? 'reveal' : 'display'}`
      await world.sendAsStaff(form, { resultsVisibility: 'hidden' })
      if (hidden) period.reveal()
      else period.isHidden = true
      return hidden ? 'revealed' : 'hidden'
    },
  },

  /** Staff open the confirmation in one tab, and come back to it some steps later. */
  certify_from_old_tab: {
    weight: (world) => (world.oldTab ? 6 : onceEnded(40, 0)(world)),
    outcomes: ['opened', 'certified', 'outdated'],
    async run(world) {
      const { active, now } = world.model
      if (!world.oldTab) {
        if (active.obstacleToCertifying(now)) return
        const page = await world.staff.get(`/admin/ledger/${active.id}/certification/new`)
        world.oldTab = { page, period: active, shown: active.result }
        return 'opened'
      }
      const { page, period, shown } = world.oldTab
      world.oldTab = null
      const outcome = period.certify(now, shown)
      world.staff.page = page
      const answer = await world.staff.submit('main form', {}, BARE)
      const found = answer.status === 302 ? 'certified' : answer.json.error.code
      agree('that the old tab certified', found === 'certified', outcome === 'certified')
      agree('that it was outdated', found === 'changed_since_shown', outcome === 'outdated')
      return outcome
    },
  },

  certify: {
    weight: onceEnded(10, 1),
    outcomes: ['certified', 'waits', 'lacks_scores', 'refused'],
    async run(world, dice) {
      const period = dice.recent(world.model.periods)
      const outcome = period.certify(world.model.now)
      const path = `ledger/${period.id}/certification`
      await world.sendAsStaff(path, {}, { from: `${path}/new`, isRefused: outcome !== 'certified' })
      return outcome
    },
  },

  rotate: {
    weight: onceEnded(14, 0.4),
    outcomes: ['carried_all', 'carried_none', 'carried_top', 'would_tell', 'refused'],
    async run(world, dice) {
      const next = await draft(world, dice, world.model.now + dice.pick([0, 0, 0, 3 * SECOND]))
      const carry = dice.pick(['all', 'all', 'none', 1, 2, 3])
      const outcome = world.model.rotate(next, carry)
      await activate(world, next, { when: 'now' }, carry, !outcome.startsWith('carried'))
      return outcome
    },
  },

  schedule_rotation: {
    weight: 0.5,
    outcomes: ['scheduled'],
    async run(world, dice) {
      const { model } = world
      if (model.scheduled) return
      const at = wholeSecond(Math.max(model.now, model.active.closesAt) + MINUTE)
      const period = await draft(world, dice, at)
      // With a certified result the form would save the names, not the rule.
      const carry = model.ran.at(-1).certified ? 'all' : dice.pick(['all', 2])
      await activate(world, period, { when: 'later', at: typed(at) }, carry)
      model.scheduled = { period, at, carry }
      return 'scheduled'
    },
  },
}

/** From the page of names itself, which unlike the page before it is never refused. */
function activate(world, { id }, timing, carry, isRefused = false) {
  const choice = new URLSearchParams({
    ...timing,
    ...(carry > 0 ? { carry: 'top', top: carry } : { carry }),
  })
  const from = `periods/${id}/line-up?${choice}`
  return world.sendAsStaff(`periods/${id}/activation`, {}, { from, isRefused })
}

function typed(time) {
  return written(time).slice(0, -4)
}

/** It ends with a day, typed as a bare date, or at six in the evening. */
async function draft(world, dice, from) {
  const startsAt = wholeSecond(from)
  const lastDay = startOfDay(dayOf(from) + dice.between(1, 4))
  const isWholeDay = dice.chance(0.5)
  const endsAt = lastDay + (isWholeDay ? DAY - SECOND : 18 * HOUR)
  const fields = {
    name: `Round ${dice.between(1, 1_000_000)}`,
    startsAt: typed(startsAt),
    endsAt: typed(endsAt).slice(0, isWholeDay ? 10 : 16),
  }
  const { headers } = await world.sendAsStaff('periods', fields, { from: 'periods/create' })
  return new Period(Number(headers.get('location').split('/').at(-1)), startsAt, endsAt)
}
