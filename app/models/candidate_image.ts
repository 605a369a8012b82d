import { compose } from '@adonisjs/core/helpers'
import { beforeFetch, beforeFind, beforeSave } from '@adonisjs/lucid/orm'
import type { ModelQueryBuilderContract } from '@adonisjs/lucid/types/model'
import { CandidateImageSchema } from '#database/schema'
import NotFoundException from '#exceptions/not_found_exception'
import Refusal from '#exceptions/refusal'
import Candidate from '#models/candidate'
import Change, { type Act } from '#models/change'
import { withTransaction, type Transaction } from '#support/database/transaction'
import { withDatabaseRules } from '#support/database/with_database_rules'
import { LARGEST_FILE_BYTES, tooLarge, type FocalPoint } from '#support/images/picture'
import { cutSizes, digestOf, preparePhoto } from '#support/images/prepared_photo'
import type { PhotoSize, PreparedPhoto } from '#support/images/prepared_photo'

export const MOST_PHOTOS = 30

const MIME_TYPES = ['image/jpeg', 'image/png', 'image/webp']

export type AltTexts = { altText?: string | null; altTextEn?: string | null }

type Summary = { candidateId: number; position: number; version: string }

type Addition = Act & AltTexts & { focalPoint?: FocalPoint; client?: Transaction }

/** A candidate's photo. Its `content` is loaded only by a query that selects it by name. */
export default class CandidateImage extends compose(CandidateImageSchema, withDatabaseRules) {
  /** Null only while it waits in a `PhotoUpload`, when no query of this model finds it. */
  declare candidateId: number

  /** Adds a photo after her others, from a file's bytes or from what `preparePhoto` made of them. */
  static async add(
    candidateId: number,
    source: Buffer | PreparedPhoto,
    { focalPoint, altText = null, altTextEn = null, client, ...act }: Addition
  ): Promise<CandidateImage> {
    const photo = Buffer.isBuffer(source) ? await preparePhoto(source, focalPoint) : source
    const image = new CandidateImage().merge({ candidateId, altText, altTextEn })
    if (client) image.useTransaction(client)

    await image.#inTurn(async (trx, ids) => {
      image.position = ids.length
      await image.#store(photo, trx)
      await image.#log('photo.add', act, trx)
    })
    return image
  }

  /** Stores a photo that is nobody's yet. `placePhotos` gives it to a candidate. */
  static async setAside(
    photo: PreparedPhoto,
    uploadedPhotoId: number,
    trx: Transaction
  ): Promise<void> {
    const image = new CandidateImage().useTransaction(trx).merge({ uploadedPhotoId, position: 0 })
    await image.#store(photo, trx)
  }

  @beforeFind()
  @beforeFetch()
  static onlyThoseGiven(query: ModelQueryBuilderContract<typeof CandidateImage>): void {
    query.whereNotNull('candidateId')
  }

  @beforeFind()
  @beforeFetch()
  static leaveContentBehind(query: ModelQueryBuilderContract<typeof CandidateImage>): void {
    if (query.columns.length > 0) return
    query.select(CandidateImage.$columns.filter((column) => column !== 'content'))
  }

  @beforeSave()
  static checkContent(image: CandidateImage): void {
    if (!MIME_TYPES.includes(image.mimeType)) throw image.refusalFor('candidate_images_format')
    if (image.$isPersisted && !('content' in image.$dirty)) return
    if (!image.content?.length) throw new Refusal('photos.refusals.format')
    if (image.content.length > LARGEST_FILE_BYTES) throw tooLarge()
  }

  get focalPoint(): FocalPoint {
    return { x: this.focalX, y: this.focalY }
  }

  /** Another picture in the same place, with the same alt texts. */
  async replace(source: Buffer | PreparedPhoto, act: Act): Promise<void> {
    const photo = Buffer.isBuffer(source) ? await preparePhoto(source) : source
    await this.#inTurn(async (trx) => {
      const before = this.#summary
      await this.#store(photo, trx)
      await this.#log('photo.replace', act, trx, before)
    })
  }

  /** Cuts every crop again around the point. */
  async focusOn(point: FocalPoint, act: Act): Promise<void> {
    if (point.x === this.focalX && point.y === this.focalY) return
    const { content, sourceDigest } = await CandidateImage.query({ client: this.$trx })
      .select('content', 'sourceDigest')
      .where('id', this.id)
      .firstOrFail()
    const sizes = await cutSizes(content, point)

    await this.#inTurn(async (trx) => {
      if (this.sourceDigest !== sourceDigest) throw new Refusal('photos.refusals.just_replaced')
      this.#setFocalPoint(point, content)
      await Change.saving(this, { ...act, action: 'photo.focus' })
      await this.#storeSizes(sizes, trx)
    })
  }

  describe(texts: AltTexts, act: Act): Promise<void> {
    return Change.saving(Object.assign(this, texts), { ...act, action: 'photo.describe' })
  }

  /** The others make room. Position 0 makes it her main photo. */
  moveTo(position: number, act: Act): Promise<void> {
    return this.#inTurn(async (trx, ids) => {
      const before = this.#summary
      const order = ids.filter((id) => id !== this.id).toSpliced(position, 0, this.id)
      await trx.rawQuery(
        'update candidate_images set position = array_position(?::int[], id) - 1 where candidate_id = ?',
        [order, this.candidateId]
      )
      await this.refresh()
      if (this.position !== before.position) await this.#log('photo.move', act, trx, before)
    })
  }

  /** PostgreSQL closes the gap that it leaves. */
  remove(act: Act): Promise<void> {
    return this.#inTurn(() => Change.deleting(this, { ...act, action: 'photo.remove' }))
  }

  /** Changes to one candidate's photos take turns. `work` gets their ids, in order. */
  #inTurn(work: (trx: Transaction, ids: number[]) => Promise<void>): Promise<void> {
    return withTransaction(this, async (trx) => {
      await Candidate.lock(this.candidateId, trx)
      const images = await CandidateImage.query({ client: trx })
        .where('candidateId', this.candidateId)
        .orderBy('position')
      if (this.$isPersisted) {
        const current = images.find(({ id }) => id === this.id)
        if (!current) throw new NotFoundException()
        this.$attributes = current.$attributes
        this.$hydrateOriginals()
      }
      await work(
        trx,
        images.map(({ id }) => id)
      )
    })
  }

  async #store(photo: PreparedPhoto, trx: Transaction): Promise<void> {
    const { content, mimeType } = photo.original
    this.$setAttribute('content', content)
    Object.assign(this, { mimeType, sourceDigest: photo.sourceDigest })
    this.#setFocalPoint(photo.focalPoint, content)
    await this.save()
    delete this.$attributes.content
    this.$hydrateOriginals()
    await this.#storeSizes(photo.sizes, trx)
  }

  #setFocalPoint({ x, y }: FocalPoint, content: Buffer): void {
    const version = digestOf(`${digestOf(content)} ${x} ${y}`).slice(0, 16)
    Object.assign(this, { focalX: x, focalY: y, version })
  }

  async #storeSizes(sizes: PhotoSize[], trx: Transaction): Promise<void> {
    await trx.from('candidate_image_sizes').where('image_id', this.id).delete()
    await trx
      .table('candidate_image_sizes')
      .multiInsert(sizes.map(({ mimeType, ...size }) => ({ image_id: this.id, ...size })))
  }

  get #summary(): Summary {
    return { candidateId: this.candidateId, position: this.position, version: this.version }
  }

  async #log(action: string, act: Act, trx: Transaction, before?: Summary): Promise<void> {
    await Change.record(trx, this, { ...act, action, before, after: this.#summary })
  }

  refusalFor(rule: string): Error | undefined {
    switch (rule) {
      case 'candidate_images_candidate':
        return new NotFoundException()
      case 'candidate_images_format':
        return new Refusal('photos.refusals.format')
      case 'candidate_images_at_most_30':
        return new Refusal('photos.refusals.too_many', { limit: MOST_PHOTOS })
      case 'candidate_images_focal_point':
        return new Refusal('photos.refusals.focal_point')
      case 'candidate_images_new_version':
        return new Refusal('photos.refusals.same_version')
      case 'candidate_images_one_per_position':
      case 'candidate_images_no_gaps':
        return new Refusal('photos.refusals.position')
    }
  }
}
