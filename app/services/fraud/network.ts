import { createHmac } from 'node:crypto'
import ipaddr from 'ipaddr.js'
import db from '@adonisjs/lucid/services/db'
import type User from '#models/user'
import env from '#start/env'
import { now } from '#support/time/clock'

/** Records where her first sign-in came from, as long as there is a result left to certify. */
export async function noteNetwork(voter: User, address: string): Promise<void> {
  if (!ipaddr.isValid(address)) return
  // The lock waits out a deletion in progress, whose trigger would otherwise miss this row.
  await db.rawQuery(
    `insert into voter_networks (user_id, network_hash, seen_at)
     select id, ?, ? from users
     where id = ? and deleted_at is null
       and exists (select from voting_periods where certified_at is null)
     for share on conflict do nothing`,
    [networkHashOf(address), now().toJSDate(), voter.id]
  )
}

/** A network is an IPv4 /24 or an IPv6 /48, since one party easily holds all of either. */
export function networkHashOf(address: string): string {
  const parsed = ipaddr.process(address)
  const prefix = parsed.toByteArray().slice(0, parsed.kind() === 'ipv4' ? 3 : 6)
  return createHmac('sha256', env.get('APP_KEY').release())
    .update(`network:${prefix.join('.')}`)
    .digest('base64url')
    .slice(0, 22)
}
