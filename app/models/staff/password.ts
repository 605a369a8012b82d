import hash from '@adonisjs/core/services/hash'
import Refusal from '#exceptions/refusal'

/** Refuses a password that a guesser would try early, however long it is. */
export async function hashNewPassword(password: string, email: string): Promise<string> {
  if (await isGuessable(password.toLowerCase(), email)) {
    throw new Refusal('staff.guessable_password').at('newPassword')
  }
  return hash.make(password)
}

/** A common password counts too when it is only repeated, or padded with digits and signs. */
async function isGuessable(password: string, email: string): Promise<boolean> {
  const { dictionary } = await import('@zxcvbn-ts/language-common')
  const stem = password.replace(/[\d\p{P}\p{S}]+$/u, '').replace(/^(.+?)\1+$/, '$1')
  return (
    new Set(password).size < 5 ||
    password.includes(email) ||
    dictionary['passwords-common'].some((common) => common === password || common === stem)
  )
}
