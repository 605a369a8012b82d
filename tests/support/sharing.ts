import KitLink from '#models/sharing/kit_link'
import { TESTER } from '#tests/support/contest'

/** The path of her kit, whose link this issues. */
export async function kitPathOf({ candidateId }) {
  const { token } = await KitLink.issueFor(candidateId, { by: TESTER })
  return `/kit/${token}`
}
