import db from '@adonisjs/lucid/services/db'
import { PhotoUploadSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import CandidateImage from '#models/candidate_image'
import type { Transaction } from '#support/database/transaction'
import type { PhotoFile } from '#support/images/photo_files'
import { digestOf, preparePhoto, type PreparedPhoto } from '#support/images/prepared_photo'
import { now } from '#support/time/clock'

const MOST_FILES = 2000
const LONGEST_NAME = 250

/** One file of an upload. Unless it is waiting or has a problem, its sizes are cut and stored. */
export type UploadedPhoto = {
  id: number
  name: string
  sourceDigest: string
  isWaiting: boolean
  problem: Pick<Refusal, 'messageKey' | 'details'> | null
}

/**
 * Photos between their arrival and their being given to candidates. Each goes into the database by
 * itself, so that memory does not grow with their number and no transaction is long.
 */
export default class PhotoUpload extends PhotoUploadSchema {
  /** Also clears away those that nobody finished within a day. */
  static async begin(periodId: number | null = null): Promise<PhotoUpload> {
    await this.query()
      .where('createdAt', '<', now().minus({ days: 1 }).toJSDate())
      .delete()
    return this.create({ periodId, savedAt: null })
  }

  /** An upload for the length of `work`. What that gave to no candidate is then dropped. */
  static async during<T>(work: (upload: PhotoUpload) => Promise<T>): Promise<T> {
    const upload = await this.begin()
    try {
      return await work(upload)
    } finally {
      await upload.delete()
    }
  }

  /** One that staff began for a period, and not a command's. */
  static findChosen(id: string): Promise<PhotoUpload> {
    return this.query().where({ id }).whereNotNull('periodId').firstOrFail()
  }

  /** In the order of their names, where 2 comes before 10 and `7.jpg` before `7_2.jpg`. */
  async photos(trx?: Transaction): Promise<UploadedPhoto[]> {
    const photos: UploadedPhoto[] = await this.#files(trx)
      .select('id', 'name', 'source_digest as sourceDigest', 'problem')
      .select(db.raw('content is not null as "isWaiting"'))
    const { compare } = new Intl.Collator('ja', { numeric: true })
    const stem = ({ name }: UploadedPhoto) => name.replace(/\.\w+$/, '')
    return photos.sort((one, other) => compare(stem(one), stem(other)) || one.id - other.id)
  }

  /** Cuts a file's sizes now, and gives the id by which `placePhotos` takes it. */
  async add(name: string, bytes: Buffer): Promise<number> {
    const photo = await preparePhoto(bytes)
    return db.transaction(async (trx) => {
      const id = (await this.#insert(name, { source_digest: photo.sourceDigest }, trx))!
      await CandidateImage.setAside(photo, id, trx)
      return id
    })
  }

  /**
   * Keeps these files, none of them twice. One alone is prepared at once. More would keep the sender
   * waiting, so `later` must see that `prepareWaiting` runs.
   */
  async receive(files: PhotoFile[], later: () => Promise<void>): Promise<void> {
    if (this.savedAt) throw new Refusal('photos.refusals.already_saved')
    const [{ count }] = await this.#files().count('*')
    if (count + files.length > MOST_FILES) {
      throw new Refusal('photos.refusals.too_many_files', { limit: MOST_FILES })
    }
    const ids = []
    try {
      for (const file of files) ids.push(await this.#keep(file))
      if (ids.length === 1 && ids[0]) await this.prepareWaiting({ id: ids[0] })
    } finally {
      if (await this.#files().whereNotNull('content').select('id').first()) await later()
    }
  }

  /** Cuts the sizes of each file that waits. Safe to run twice at once. */
  async prepareWaiting(only: { id?: number } = {}): Promise<void> {
    const waiting = (trx?: Transaction) => this.#files(trx).where(only).whereNotNull('content')
    for (let file; (file = await waiting().select('id', 'content').orderBy('id').first());) {
      const { id, content } = file
      const outcome: PreparedPhoto | Refusal = await preparePhoto(content).catch(asRefusal)
      await db.transaction(async (trx) => {
        const problem = outcome instanceof Refusal ? problemOf(outcome) : null
        const [isMine] = await waiting(trx).where({ id }).update({ content: null, problem }, ['id'])
        if (isMine && !(outcome instanceof Refusal)) await CandidateImage.setAside(outcome, id, trx)
      })
    }
  }

  /** Drops the files that were given to nobody. */
  async finish(trx: Transaction): Promise<void> {
    await this.#files(trx).delete()
    this.savedAt = now()
    await this.useTransaction(trx).save()
  }

  async #keep({ name, read }: PhotoFile): Promise<number | undefined> {
    const content = await read().catch(asRefusal)
    return Buffer.isBuffer(content)
      ? this.#insert(name, { source_digest: digestOf(content), content })
      : this.#insert(name, { source_digest: '', problem: problemOf(content) })
  }

  /** Gives no id for a file that the upload holds already. */
  async #insert(name: string, values: object, trx?: Transaction): Promise<number | undefined> {
    const shown = name
      .normalize()
      .slice(-LONGEST_NAME)
      .toWellFormed()
      .replace(/\p{Cc}/gu, ' ')
    const [row] = await (trx ?? db)
      .table('uploaded_photos')
      .insert({ upload_id: this.id, name: shown, ...values })
      .knexQuery.onConflict()
      .ignore()
      .returning('id')
    return row?.id
  }

  #files(trx?: Transaction) {
    return (trx ?? db).from('uploaded_photos').where('upload_id', this.id)
  }
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error
  throw error
}

function problemOf({ messageKey, details }: Refusal): string {
  return JSON.stringify({ messageKey, details })
}
