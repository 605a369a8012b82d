import NotFoundException from '#exceptions/not_found_exception'
import type Division from '#models/division'
import type PublicResults from '#queries/public_results'
import type { Standing } from '#queries/public_results'
import { looseForm, searchWords } from '#support/language/search'

const PAGE_SIZE = 100

/** So few are found by eye. */
const FEW = 12

/** `first` is the candidate who led a rotating list on its first page, so that later pages skip nobody. */
export type Choice = { q?: string; division?: number; page?: number; first?: number }

type Order = 'listed' | 'ranked'

/**
 * One page of the candidates, in a division and by a search. It only ever leaves rows out of what
 * `PublicResults` shows, so it tells nothing that is hidden.
 */
export default class CandidateList {
  readonly q: string | undefined
  readonly division: Division | undefined
  readonly page: number
  readonly total: number
  /** In a division, each `rank` is her rank there. */
  readonly rows: Standing[]
  /** Of the whole division, whatever the search and the page. */
  readonly mostVotes: number
  readonly isLong: boolean

  #holders: Map<number | null, Standing[]>
  #first: number | undefined

  /** The same object for all who make the same choice, so that they can share its markup. */
  static of(results: PublicResults, order: Order, choice: Choice): Promise<CandidateList> {
    return results.remember(`${order}:${JSON.stringify(choice)}`, async () => {
      const matches = choice.q ? await matcherFor(results.common, choice.q) : () => true
      return new CandidateList(results, order, choice, matches)
    })
  }

  private constructor(
    results: PublicResults,
    order: Order,
    { q, division, page = 1, first }: Choice,
    matches: (standing: Standing) => boolean
  ) {
    this.q = q
    this.page = page
    this.division = results.divisions.find(({ id }) => id === division)
    if (division && !this.division) throw new NotFoundException()

    const rotates = order === 'listed' && results.period.rotatesOrder
    const all = rotates ? startingAt(results.listed, first) : results[order]
    const members = this.division ? membersOf(this.division, all) : all
    const found = members.filter(matches)
    this.rows = found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
    if (page > 1 && this.rows.length === 0) throw new NotFoundException()

    this.total = found.length
    this.isLong = all.length > FEW
    this.mostVotes = members.reduce((most, { votes }) => Math.max(most, votes ?? 0), 0)
    this.#holders = Map.groupBy(members, ({ rank }) => rank)
    this.#first = rotates ? all[0]?.candidate.id : undefined
  }

  get pages(): number {
    return Math.ceil(this.total / PAGE_SIZE)
  }

  /** Whether this is the list that a reader meets first. */
  get isOpening(): boolean {
    return !this.q && !this.division && this.page === 1
  }

  isTied({ rank }: Standing): boolean {
    return rank !== null && this.#holders.get(rank)!.length > 1
  }

  /** The query string of the list with this changed, on its first page unless another is asked for. */
  queryWith(change: Choice): string {
    const place = change.page && change.page > 1 ? { first: this.#first } : { page: undefined }
    const choice = { q: this.q, division: this.division?.id, ...change, ...place }
    const query = new URLSearchParams()
    for (const [name, value] of Object.entries(choice)) if (value) query.set(name, String(value))
    return query.size > 0 ? `?${query}` : ''
  }
}

function startingAt(standings: Standing[], candidateId?: number): Standing[] {
  const at = standings.findIndex(({ candidate }) => candidate.id === candidateId)
  return at > 0 ? [...standings.slice(at), ...standings.slice(0, at)] : standings
}

function membersOf({ id }: Division, standings: Standing[]): Standing[] {
  return standings
    .filter(({ division }) => division?.id === id)
    .map((standing) => ({ ...standing, rank: standing.divisionRank }))
}

/** Every word must be her number, or a part of her name, reading or hometown in either language. */
async function matcherFor(
  results: PublicResults,
  typed: string
): Promise<(standing: Standing) => boolean> {
  const texts = await results.keep(
    'search texts',
    [],
    async () => new Map(results.all.map((it) => [it.candidate.id, searchTextOf(it)]))
  )
  const numbered = typed.normalize('NFKC').replace(/(?:\bno\.?|#)\s*(\d+)|(\d+)番/gi, ' $1$2 ')
  const words = searchWords(numbered).map(looseForm)
  return ({ candidate, entry }) =>
    words.every((word) =>
      /^\d+$/.test(word) ? Number(word) === entry.number : texts.get(candidate.id)?.includes(word)
    )
}

/** One who is taken down shows only her name. */
function searchTextOf({ candidate }: Standing): string {
  const { name, nameEn, reading, hometown, hometownEn, isTakenDown } = candidate
  const texts = [name, nameEn, ...(isTakenDown ? [] : [reading, hometown, hometownEn])]
  return texts.map((text) => looseForm(text ?? '')).join('\n')
}
