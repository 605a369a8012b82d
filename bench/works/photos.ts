import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import Crowd from '../drivers/crowd.js'
import type { Outcome } from '../drivers/exchange.js'
import { takePhoto } from '../stage/camera.js'
import type Contest from '../stage/contest.js'
import type Stage from '../stage/stage.js'
import type { Work } from './work.js'

const PHOTOS_EACH = 5
const FIRST_NUMBER = 1001
const VOTES_PER_SECOND = 20
const LONGEST_WAIT_MS = 1000

/** `candidates:import --photos` beside the server. The memory is the command's. */
export async function photoImport(stage: Stage, contest: Contest, count: number): Promise<Work> {
  const folder = await folderOfPhotos(join(stage.folder, 'import'), count, FIRST_NUMBER)
  const numbers = Array.from({ length: Math.ceil(count / PHOTOS_EACH) }, (_, n) => FIRST_NUMBER + n)
  const sheet = join(stage.folder, 'finalists.csv')
  await writeFile(sheet, ['No,Name', ...numbers.map((it) => `${it},Fictional ${it}`)].join('\n'))

  return {
    async run() {
      let megabytes = 0
      const outcome = await whileFansVote(contest, count, async () => {
        const command = contest.command('candidates:import', sheet, '--photos', folder)
        for (; command.isRunning; await setTimeout(20))
          megabytes = command.peakMegabytes || megabytes
        await command.finished()
      })
      return { ...outcome, megabytes }
    },
  }
}

/** The back office's screen without script: every file in one request, the job, and the saving. */
export async function photoUpload(stage: Stage, contest: Contest, count: number): Promise<Work> {
  const folder = await folderOfPhotos(join(stage.folder, 'upload'), count, 1)
  const { cookie, token } = await contest.signInStaff()
  const ask = async (path: string, body?: FormData | URLSearchParams) => {
    const init = { method: body ? 'POST' : 'GET', headers: { cookie }, body }
    const response = await fetch(new URL(path, contest.url), init)
    return { url: response.url, html: await response.text() }
  }

  return {
    server: contest,
    run: () =>
      whileFansVote(contest, count, async () => {
        const form = new FormData()
        form.append('_csrf', token)
        form.append('periodId', '1')
        for (const name of await readdir(folder)) {
          form.append('photos', new File([await readFile(join(folder, name))], name))
        }
        let page = await ask('/admin/photos/uploads', form)
        while (page.html.includes('data-progress="running"'))
          page = await setTimeout(3000, page.url).then(ask)

        // Dealt out in turn, since the contest may have fewer candidates than the photos name.
        const entries = await contest.query('select number from entries where period_id = 1')
        const shown = /name="shown" value="([^"]+)"/.exec(page.html)![1]
        const choices = new URLSearchParams({ _csrf: token, shown })
        for (const [, name] of page.html.matchAll(/name="(owners\[p\d+\])"/g)) {
          choices.append(name, entries[choices.size % entries.length].number)
        }
        await ask(`${page.url}?_method=PUT`, choices)
      }),
  }
}

/** The count is of photos saved and the times are the votes'. One refused or slow vote is an error. */
async function whileFansVote(
  contest: Contest,
  count: number,
  work: () => Promise<void>
): Promise<Outcome> {
  const stored = async (): Promise<number> => {
    const [row] = await contest.query('select count(candidate_id)::int from candidate_images')
    return row.count
  }
  const before = await stored()
  await contest.electorate.prepare(VOTES_PER_SECOND * (60 + 5 * count))

  let [isOver, slow] = [false, 0]
  const [votes] = await Promise.all([
    new Crowd().steadily(
      VOTES_PER_SECOND,
      () => isOver,
      async (crowd) => {
        const sent = performance.now()
        await contest.vote(crowd)
        if (performance.now() - sent > LONGEST_WAIT_MS) slow++
      }
    ),
    work().finally(() => (isOver = true)),
  ])
  const missing = count - ((await stored()) - before)
  return { ...votes, count, errors: votes.errors + slow + missing }
}

/** The name after the image's end makes each another file. */
async function folderOfPhotos(folder: string, count: number, firstNumber: number): Promise<string> {
  const photo = await takePhoto()
  await mkdir(folder, { recursive: true })
  for (let index = 0; index < count; index++) {
    const name = `${firstNumber + Math.floor(index / PHOTOS_EACH)}_${(index % PHOTOS_EACH) + 1}.jpg`
    await writeFile(join(folder, name), [photo, Buffer.from(name)])
  }
  return folder
}
