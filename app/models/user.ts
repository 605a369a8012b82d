import { createHmac } from 'node:crypto'
import { compose } from '@adonisjs/core/helpers'
import { UserSchema } from '#database/schema'
import env from '#start/env'
import { withDatabaseRules } from '#models/mixins/with_database_rules'

export type Provider = 'facebook' | 'instagram'

/** A voter. Staff have accounts of their own. */
export default class User extends compose(UserSchema, withDatabaseRules) {
  declare provider: Provider

  /** Loads her for a request, with the day of her last free vote, which most pages need. */
  static findSignedIn(id: number): Promise<User | null> {
    return this.query()
      .select('*', (votes: any) =>
        votes
          .from('votes')
          .max('contest_day')
          .whereRaw(`user_id = users.id and kind = 'free'`)
          .as('last_vote_day')
      )
      .where('id', id)
      .first()
  }

  /** Stands for a person across her accounts without saying who she is. */
  static identityHashOf(provider: Provider, providerId: string): string {
    return createHmac('sha256', env.get('APP_KEY').release())
      .update(`identity:${provider}:${providerId}`)
      .digest('base64url')
  }

  get identityHash(): string {
    return User.identityHashOf(this.provider, this.providerId!)
  }

  /** Banned or deleted: she may neither vote nor buy. */
  get isBarred(): boolean {
    return Boolean(this.bannedAt || this.deletedAt)
  }

  async hasVotedOn(day: string): Promise<boolean> {
    if (this.carriedVoteDay === day) return true
    if ('last_vote_day' in this.$extras) return this.$extras.last_vote_day === day

    const vote = await User.query({ client: this.$trx })
      .client.from('votes')
      .where({ user_id: this.id, kind: 'free', contest_day: day })
      .first()
    return vote !== null
  }
}
