import Contest, { VOTERS } from './stage/contest.js'
import Deployment, { FINALISTS } from './stage/deployment.js'
import type Stage from './stage/stage.js'
import * as baselines from './works/baselines.js'
import { ledgerDownload, votesExport } from './works/downloads.js'
import { eventCards } from './works/event_cards.js'
import * as fans from './works/fans.js'
import { finalNight } from './works/final_night.js'
import { listingPhoto, PAGES, photo, signedInPage, signedOutPage } from './works/pages.js'
import { photoImport, photoUpload } from './works/photos.js'
import { filesOfPages, taggedPages } from './works/tagged_pages.js'
import { freeVotes, settling } from './works/voting.js'
import type { Work } from './works/work.js'

/** A row's figure over that of the row `of`. A `rate` must reach its marks; a time must stay under. */
export type Target = {
  figure: 'rate' | 'p50' | 'p99' | 'p99/p50' | 'memory'
  of: string
  must?: number
  aim?: number
}

export type Row = {
  name: string
  /** Starts what the row needs, unless another row has. */
  prepare: (stage: Stage) => Promise<Work>
  targets?: Target[]
  /** Run once at the end, since it is there for its memory or its errors. */
  isRunOnce?: boolean
  /** Marks for its peak memory, if not a server's. */
  megabytes?: { must: number; aim: number }
}

export const MEGABYTES = { must: 400, aim: 250 }

const rate = (of: string, must?: number, aim?: number): Target => ({
  figure: 'rate',
  of,
  must,
  aim,
})

const memory = (of: string): Target => ({ figure: 'memory', of })

/** Every row in the order of a round, each just after its baseline, and the contests they open. */
export function planRows({ scale = 1, photos = 0 } = {}): { rows: Row[]; contests: Contest[] } {
  const contests: Contest[] = []
  const contestAt = (size: number) =>
    once(async (stage) => {
      contests.push(await Contest.open(stage, size))
      return contests.at(-1)!
    })
  const deploymentOf = (candidates: number) =>
    once(async (stage) => {
      const deployment = await Deployment.open(stage, candidates)
      contests.push(deployment.contest)
      return deployment
    })
  const [few, finalists, many] = [10, FINALISTS, 10 * FINALISTS].map(deploymentOf)
  const small = Math.min(1, scale)
  const [usual, large] = [contestAt(small), contestAt(scale)]
  const textbook = once((stage) => baselines.openTextbook(stage, Math.round(VOTERS * small)))
  const night = once(async (stage) => finalNight(await usual(stage)))

  /** The row and, above scale 1, its twin on the larger contest. */
  function atBothSizes(
    row: Omit<Row, 'prepare'>,
    work: (stage: Stage, contest: Contest) => Work | Promise<Work>
  ): Row[] {
    const first = { ...row, prepare: async (stage: Stage) => work(stage, await usual(stage)) }
    const twin = {
      ...row,
      name: `${row.name}@${scale}`,
      prepare: async (stage: Stage) => work(stage, await large(stage)),
      targets: [row.isRunOnce ? memory(row.name) : rate(row.name, 0.8, 0.95)],
    }
    return scale > 1 ? [first, twin] : [first]
  }

  const rows: Row[] = [
    { name: 'empty-route', prepare: baselines.emptyRoute },
    ...Object.entries(PAGES).flatMap(([name, page]) =>
      atBothSizes({ name, targets: [rate('empty-route', 0.33)] }, (stage, contest) =>
        signedOutPage(stage, contest, page)
      )
    ),
    ...(['ranking', 'candidate'] as const).flatMap((name) =>
      atBothSizes(
        { name: `${name}-signed-in`, targets: [rate('empty-route', 0.05, 0.1)] },
        (stage, contest) => signedInPage(stage, contest, PAGES[name])
      )
    ),
    {
      name: 'textbook-ranking',
      prepare: async (stage) => baselines.textbookRanking(stage, await textbook(stage)),
      targets: [rate('empty-route')],
    },
    {
      name: 'static-file',
      async prepare(stage) {
        const { bytes } = await listingPhoto(await usual(stage))
        return baselines.staticFile(stage, bytes)
      },
    },
    {
      name: 'photo',
      prepare: async (stage) => photo(stage, await usual(stage)),
      targets: [rate('static-file', 1, 2)],
    },
    {
      name: 'pgbench',
      prepare: (stage) => textbook(stage).then(() => baselines.pgbenchInserts(stage)),
    },
    {
      name: 'textbook-vote',
      prepare: async (stage) => baselines.textbookVote(stage, await textbook(stage)),
    },
    ...atBothSizes(
      { name: 'vote', targets: [rate('pgbench', 0.15, 0.3), rate('textbook-vote', 3, 4)] },
      freeVotes
    ),
    { name: 'settle-10', prepare: async (stage) => settling(await usual(stage), 10) },
    {
      name: 'settle-150',
      prepare: async (stage) => settling(await usual(stage), 150),
      targets: [{ figure: 'p50', of: 'settle-10', must: 2, aim: 1.3 }],
    },
    { name: 'night-peak', prepare: (stage) => night(stage).then(({ peak }) => peak) },
    {
      name: 'night',
      prepare: (stage) => night(stage).then(({ half }) => half),
      targets: [{ figure: 'p99/p50', of: 'night-peak', must: 10, aim: 5 }],
    },
    { name: 'event-cards-10k', prepare: (stage) => eventCards(stage, 10_000) },
    {
      name: 'event-cards-100k',
      prepare: (stage) => eventCards(stage, 100_000),
      targets: [{ figure: 'p50', of: 'event-cards-10k', must: 1.5, aim: 1.1 }],
    },
    { name: 'nginx-file', prepare: (stage) => finalists(stage).then(filesOfPages) },
    {
      name: 'tagged-pages',
      prepare: (stage) => finalists(stage).then(taggedPages),
      targets: [rate('nginx-file', 0.6, 0.85)],
    },
    { name: 'visit-direct', prepare: (stage) => finalists(stage).then(fans.directVisits) },
    { name: 'visit-10', prepare: (stage) => few(stage).then(fans.visits) },
    {
      name: 'visit-47',
      prepare: (stage) => finalists(stage).then(fans.visits),
      targets: [rate('visit-direct', 0.6, 0.8), rate('visit-10', 0.85, 0.95)],
    },
    {
      name: 'visit-470',
      prepare: (stage) => many(stage).then(fans.visits),
      targets: [rate('visit-47', 0.7, 0.9)],
    },
    { name: 'fans', prepare: (stage) => finalists(stage).then(fans.steadyVisits) },
    {
      name: 'fans-crawled',
      prepare: (stage) => finalists(stage).then(fans.visitsBesideCrawler),
      targets: [{ figure: 'p99', of: 'fans', must: 3, aim: 1.5 }],
    },
    { name: 'rush', isRunOnce: true, prepare: (stage) => finalists(stage).then(fans.rush) },
    ...atBothSizes({ name: 'votes-export', isRunOnce: true }, (_, it) => votesExport(it)),
    ...atBothSizes({ name: 'ledger-download', isRunOnce: true }, (_, it) => ledgerDownload(it)),
    {
      name: 'photo-import',
      isRunOnce: true,
      megabytes: { must: 500, aim: 400 },
      prepare: async (stage) => photoImport(stage, await usual(stage), photos),
    },
    {
      name: 'photo-upload',
      isRunOnce: true,
      prepare: async (stage) => photoUpload(stage, await usual(stage), photos),
    },
  ]
  return { rows, contests }
}

/** The named rows, their twins at the larger size, and the rows that they are compared with. */
export function chooseRows(rows: Row[], names: string[]): Row[] {
  const named = rows.filter(({ name }) => names.includes(name.split('@')[0]))
  const baselineNames = named.flatMap(({ targets = [] }) => targets.map(({ of }) => of))
  return rows.filter((row) => named.includes(row) || baselineNames.includes(row.name))
}

function once<T>(make: (stage: Stage) => Promise<T>): (stage: Stage) => Promise<T> {
  let made: Promise<T> | undefined
  return (stage) => (made ??= make(stage))
}
