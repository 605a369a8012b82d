export type Random = () => number

/** Numbers in [0, 1) that repeat for a seed (Park and Miller), so that every demo looks the same. */
export function seededRandom(seed: number): Random {
  let state = (seed * 7919 + 104_729) % 2_147_483_647
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
}
