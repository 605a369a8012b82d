import hash from '@adonisjs/core/services/hash'
import Refusal from '#exceptions/refusal'

/** Refuses a password that a guesser would try early, however long it is. */
export async function hashNewPassword(password: string, email: string): Promise<string> {
  const lowered = password.toLowerCase()
  if (new Set(lowered).size < 5 || lowered.includes(email)) {
    throw new Refusal('staff.guessable_password').at('newPassword')
  }
  return hash.make(password)
}
