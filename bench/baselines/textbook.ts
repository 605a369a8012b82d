// The ranking and the vote as they are first written: a count and a render for every request, and
// look up, check, insert. It keeps no tallies and no ledger, and has no limit and no request log.
import { DateTime } from 'luxon'
import { defineConfig as defineAuth } from '@adonisjs/auth'
import { sessionGuard, sessionUserProvider } from '@adonisjs/auth/session'
import { defineConfig as defineBodyParser } from '@adonisjs/core/bodyparser'
import type { HttpContext } from '@adonisjs/core/http'
import { defineConfig as defineDatabase } from '@adonisjs/lucid'
import { BaseModel, column } from '@adonisjs/lucid/orm'
import { defineConfig as defineSession, stores } from '@adonisjs/session'
import { defineConfig as defineShield } from '@adonisjs/shield'
import { serve } from './adonis.js'

class User extends BaseModel {
  @column({ isPrimary: true }) declare id: number
  @column() declare name: string
  @column.dateTime() declare bannedAt: DateTime | null
}

class Period extends BaseModel {
  @column({ isPrimary: true }) declare id: number
  @column.dateTime() declare startsAt: DateTime
  @column.dateTime() declare endsAt: DateTime
}

class Candidate extends BaseModel {
  @column({ isPrimary: true }) declare id: number
  @column() declare name: string
  @column.dateTime() declare withdrawnAt: DateTime | null
}

class Vote extends BaseModel {
  @column({ isPrimary: true }) declare id: number
  @column() declare periodId: number
  @column() declare candidateId: number
  @column() declare userId: number
  @column() declare day: string
  @column.dateTime({ autoCreate: true }) declare createdAt: DateTime
}

async function ranking({ view }: HttpContext): Promise<string> {
  const period = await Period.findByOrFail('is_active', true)
  const candidates = await Candidate.all()
  const totals = await Vote.query()
    .select('candidate_id')
    .count('* as votes')
    .where('period_id', period.id)
    .groupBy('candidate_id')
    .orderBy('votes', 'desc')
  return view.render('ranking', { candidates, totals })
}

async function vote({ auth, params, response, session }: HttpContext): Promise<void> {
  const user = (await auth.authenticate()) as unknown as User
  const period = await Period.findByOrFail('is_active', true)
  const candidate = await Candidate.findOrFail(params.id)
  const time = DateTime.now()
  const isOpen = period.startsAt <= time && time <= period.endsAt
  if (!isOpen || user.bannedAt || candidate.withdrawnAt) return response.forbidden()

  const today = { userId: user.id, day: time.toUTC(9 * 60).toISODate() }
  if (await Vote.findBy(today)) return response.conflict()
  await Vote.create({ ...today, periodId: period.id, candidateId: candidate.id })

  session.flash('notice', 'Thank you for voting.')
  response.redirect(`/candidates/${candidate.id}`)
}

await serve({
  providers: [
    () => import('@adonisjs/core/providers/edge_provider'),
    () => import('@adonisjs/session/session_provider'),
    () => import('@adonisjs/shield/shield_provider'),
    () => import('@adonisjs/lucid/database_provider'),
    () => import('@adonisjs/auth/auth_provider'),
  ],

  config: {
    bodyparser: defineBodyParser({}),
    session: defineSession({
      cookieName: 'tiara-session',
      age: '180 days',
      store: 'cookie',
      stores: { cookie: stores.cookie() },
    }),
    shield: defineShield({ csrf: { enabled: true, methods: ['POST'], enableXsrfCookie: false } }),
    auth: defineAuth({
      default: 'voter',
      guards: {
        voter: sessionGuard({
          useRememberMeTokens: false,
          provider: sessionUserProvider({ model: async () => ({ default: User }) }),
        }),
      },
    }),
    database: defineDatabase({
      connection: 'postgres',
      connections: { postgres: { client: 'pg', connection: process.env.DATABASE_URL } },
    }),
  },

  async routes({ container }) {
    // Edge would list the views on disk for every request. Tiara stops that, so this app does too.
    const { default: edge } = await import('edge.js')
    const components = edge.loader.listComponents()
    edge.loader.listComponents = () => components

    const router = await container.make('router')
    router.use([
      () => import('@adonisjs/core/bodyparser_middleware'),
      () => import('@adonisjs/session/session_middleware'),
      () => import('@adonisjs/shield/shield_middleware'),
      () => import('@adonisjs/auth/initialize_auth_middleware'),
    ])
    router.get('/ranking', ranking)
    router.post('/candidates/:id/votes', vote)
  },
})
