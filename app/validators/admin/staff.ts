import vine from '@vinejs/vine'
import { ROLES } from '#models/staff/staff_member'
import { line } from '#validators/fields'

/** Full-width letters and digits, as a Japanese keyboard types them, mean the same as plain ones. */
function typed(clean: (text: string) => string = String) {
  return vine
    .string()
    .parse((value) => (typeof value === 'string' ? clean(value.normalize('NFKC')) : value))
}

function email() {
  return typed((text) => text.trim().toLowerCase())
    .maxLength(254)
    .email()
}

function password() {
  return typed().maxLength(128)
}

/** Its name keeps it out of a form that comes back, as with every field named "password". */
function oneTimePassword() {
  return typed((text) => text.replace(/[\s\p{Pd}ー−]/gu, '').toUpperCase()).maxLength(64)
}

const newPassword = { newPassword: password().minLength(12).confirmed({ as: 'newPasswordAgain' }) }

const proof = { password: password(), oneTimePassword: oneTimePassword() }

export const signInValidator = vine.create({
  ...proof,
  email: email(),
  next: line(2000).optional(),
})

export const proofValidator = vine.create(proof)

export const passwordValidator = vine.create({ ...proof, ...newPassword })

export const setupValidator = vine.create({
  ...newPassword,
  email: email(),
  oneTimePassword: oneTimePassword(),
})

export const invitationValidator = vine.create({ email: email(), role: vine.enum(ROLES) })

export const roleValidator = vine.create({ role: vine.enum(ROLES) })
