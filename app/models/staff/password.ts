import hash from '@adonisjs/core/services/hash'
import Refusal from '#exceptions/refusal'

export async function hashNewPassword(password: string, email: string): Promise<string> {
  await refuseIfGuessable(password, email)
  return hash.make(password)
}

/** Refuses a password that a guesser would try early, however long it is. */
export async function refuseIfGuessable(password: string, email: string): Promise<void> {
  if (await isGuessable(password.toLowerCase(), email)) {
    throw new Refusal('staff.guessable_password').at('newPassword')
  }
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
