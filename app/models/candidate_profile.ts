import type { CandidateSchema } from '#database/schema'

/** What staff write about a candidate, in the order of a sheet's columns. */
export const PROFILE_FIELDS = [
  'name',
  'reading',
  'nameEn',
  'hometown',
  'age',
  'heightCm',
  'occupation',
  'hobbies',
  'achievements',
  'motto',
  'dream',
  'message',
  'socialLinks',
  'videoUrl',
  'photoCredit',
  'hometownEn',
  'occupationEn',
  'hobbiesEn',
  'achievementsEn',
  'mottoEn',
  'dreamEn',
  'messageEn',
  'customValues',
] as const

export type ProfileField = (typeof PROFILE_FIELDS)[number]

export type CandidateProfile = Pick<CandidateSchema, ProfileField>

/** These fields of validated values, with null for each that was left empty. */
export function profileFrom(
  values: Partial<CandidateProfile>,
  fields: readonly ProfileField[] = PROFILE_FIELDS
): Partial<CandidateProfile> {
  return Object.fromEntries(fields.map((field) => [field, values[field] ?? null]))
}
