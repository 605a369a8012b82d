import { randomUUID } from 'node:crypto'
import { deleteAccount, signIn } from '#tests/support/accounts'
import { Visitor } from '#tests/support/visitor'
import { agree, agreeOnOneOf } from '../disagreement.js'
import { BARE } from '../world.js'

export const voterOperations = {
  sign_in: {
    weight: (world) => 3 + 4 * (world.fans.length - world.signedIn.length),
    outcomes: ['joined', 'returned', 'rejoined', 'rejoined_still_banned'],
    run(world, dice) {
      const signedOut = world.fans.filter((person) => !person.isSignedIn)
      return arrive(world, dice.pick(signedOut) ?? dice.pick(world.fans))
    },
  },

  sign_out: {
    weight: 2,
    outcomes: ['signed_out'],
    async run(world, dice) {
      const person = dice.pick(world.signedIn)
      if (!person) return
      world.remark(`fan ${person.number}`)
      await person.visitor.get('/me')
      await person.visitor.submit('[action="/logout"]', {}, BARE)
      person.isSignedIn = false
      return 'signed_out'
    },
  },

  delete_account: {
    weight: 5,
    outcomes: ['deleted'],
    async run(world, dice) {
      const banned = world.signedIn.filter(({ account }) => account.isBarred)
      const person = (dice.chance(0.3) && dice.pick(banned)) || dice.pick(world.signedIn)
      if (!person) return
      world.remark(`fan ${person.number}`)
      agree('the page after deleting', (await deleteAccount(person.visitor)).path, '/login')
      world.model.deleteAccount(person)
      return 'deleted'
    },
  },

  vote: {
    weight: ({ model }) => (model.active.isOpen(model.now) ? 800 : 300),
    outcomes: [
      'counted',
      'already_voted_today',
      'voting_closed',
      'voting_not_yet_open',
      'voting_paused',
      'candidate_not_standing',
      'voter_barred',
      'signed_out',
    ],
    run(world, dice) {
      const person = dice.pick(world.fans)
      if (person.visitor) return vote(world, person, chooseCandidate(world, dice))
    },
  },

  vote_many_at_once: {
    weight: 15,
    outcomes: ['counted', 'already_voted_today'],
    run(world, dice) {
      const person = dice.pick(world.signedIn)
      if (person) return vote(world, person, chooseCandidate(world, dice), dice.between(2, 5))
    },
  },

  /** One showing of the form sent twice. Both taps get the same answer, and one vote at most. */
  vote_double_tap: {
    weight: 15,
    outcomes: ['counted', 'already_voted_today'],
    run(world, dice) {
      const person = dice.pick(world.signedIn)
      const fields = { _submission: randomUUID() }
      if (person) return vote(world, person, chooseCandidate(world, dice), 2, fields)
    },
  },

  read_candidate_page: {
    weight: 10,
    outcomes: ['read'],
    async run(world, dice) {
      const candidate = dice.pick(world.model.candidates)
      const period = world.model.periodOf(candidate)
      const visitor = dice.pick(world.signedIn)?.visitor ?? new Visitor()
      const page = await visitor.get(`/candidates/${candidate.id}`)
      const numbers = (selector) => page.textsOf(selector).map((it) => +it.replaceAll(',', ''))

      if (period.isHidden) {
        agree('the totals shown while hidden', numbers('[data-votes]'), [])
        return 'hidden'
      }
      agree('the top supporters', numbers('.supporters [data-votes]'), period.supportOf(candidate))
      if (period.standing.has(candidate)) {
        agree('her total', numbers('.profile [data-votes]')[0], period.countsOf(candidate).total)
      }
      return 'read'
    },
  },

  /** New accounts from one network, all for one candidate, for the fraud review to find. */
  ring_votes: {
    weight: (world) => (world.people.length === world.fans.length ? 1 : 0),
    outcomes: ['voted'],
    async run(world, dice) {
      const { model } = world
      const candidate = dice.pick([...model.active.standing])
      if (!candidate || !model.active.isOpen(model.now) || model.active.pause === 'all') return
      for (let member = 1; member <= 10; member++) {
        const person = world.addPerson(`203.0.113.${member}`)
        await arrive(world, person)
        await vote(world, person, candidate)
      }
      return 'voted'
    },
  },
}

export function chooseCandidate({ model }, dice) {
  return (dice.chance(0.9) && dice.pick([...model.active.standing])) || dice.pick(model.candidates)
}

async function arrive(world, person) {
  const { number, provider, address } = person
  const id = `${30_000_000 + number}`
  world.remark(`fan ${number}`)
  person.visitor = new Visitor({ 'x-forwarded-for': address })
  const page = await signIn(person.visitor, { provider, id, name: `Fictional Fan ${number}` })
  agree('the page after signing in', [page.status, page.path], [200, '/me'])

  const outcome = world.model.signIn(person)
  person.account.id ??= await world.idOf('users', 'provider_id = ?', [id])
  person.confirmed = null
  return outcome
}

async function vote(world, person, candidate, taps = 1, fields = {}) {
  const { model } = world
  world.remark(`fan ${person.number} for no. ${candidate.number}`)
  const obstacles = model.obstaclesToVote(person, candidate)
  if (obstacles.length === 0) model.vote(person, candidate)

  const tap = () => person.visitor.post(`/candidates/${candidate.id}/votes`, fields, BARE)
  const answers = await Promise.all(Array.from({ length: taps }, tap))

  const outcomes = answers.map(outcomeOfVote)
  const refusals = outcomes.filter((it) => it !== 'counted')
  const thanks = fields._submission ? taps : 1
  agree('the taps that were thanked', taps - refusals.length, obstacles.length ? 0 : thanks)
  for (const refusal of refusals) {
    agreeOnOneOf('why a vote is refused', refusal, model.obstaclesToVote(person, candidate))
  }
  return obstacles.length ? refusals[0] : 'counted'
}

function outcomeOfVote(answer) {
  const location = answer.headers.get('location')
  if (location) return location.startsWith('/login') ? 'signed_out' : 'counted'
  const { code } = answer.json.error
  return code === 'bad_csrf_token' ? 'signed_out' : code
}
