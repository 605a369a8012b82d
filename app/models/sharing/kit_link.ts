import encryption from '@adonisjs/core/services/encryption'
import db from '@adonisjs/lucid/services/db'
import { KitLinkSchema } from '#database/schema'
import Candidate from '#models/candidate'
import Change, { type Act } from '#models/change'
import { hashOfToken, newLinkToken } from '#support/crypto/link_token'
import { now } from '#support/time/clock'

const PURPOSE = 'kit-link'

/**
 * The private link to a candidate's kit. She has at most one. It is found by its token's hash, and
 * the token is kept encrypted so that staff can send it to her again.
 */
export default class KitLink extends KitLinkSchema {
  static findByTokenOrFail(token: string): Promise<KitLink> {
    return this.findByOrFail({ tokenHash: hashOfToken(token) })
  }

  /** One who has a link keeps it, so a stale page cannot break what she was sent. */
  static issueFor(candidateId: number, act: Act): Promise<KitLink> {
    return db.transaction(async (client) => {
      await Candidate.lock(candidateId, client)
      const candidate = await Candidate.findOrFail(candidateId, { client })
      const issued = await this.findBy({ candidateId }, { client })
      if (issued) return issued

      const token = newLinkToken()
      const encryptedToken = encryption.encrypt(token, { purpose: PURPOSE })
      await Change.record(client, candidate, { ...act, action: 'candidate.issue_kit' })
      return this.create(
        { candidateId, tokenHash: hashOfToken(token), encryptedToken, createdAt: now() },
        { client }
      )
    })
  }

  /** Null when `APP_KEY` has changed since. The link that she was sent still works then. */
  get token(): string | null {
    return encryption.decrypt<string>(this.encryptedToken, PURPOSE)
  }

  revoke(act: Act): Promise<void> {
    return db.transaction(async (client) => {
      const revoked = await client.from('kit_links').where('id', this.id).delete().returning('id')
      if (revoked.length === 0) return
      const candidate = await Candidate.findOrFail(this.candidateId, { client })
      await Change.record(client, candidate, { ...act, action: 'candidate.revoke_kit' })
    })
  }
}
