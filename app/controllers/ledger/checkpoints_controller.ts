import type { HttpContext } from '@adonisjs/core/http'
import NotFoundException from '#exceptions/not_found_exception'
import type { PublishedCheckpoint } from '#models/ledger/ledger_checkpoint'
import Ledger from '#services/ledger/ledger'

export default class CheckpointsController {
  async show({ params }: HttpContext): Promise<PublishedCheckpoint> {
    const ledger = await Ledger.of(params.id)
    const checkpoint = await ledger.latestCheckpoint()
    if (!checkpoint) throw new NotFoundException()
    return checkpoint.published(ledger.name)
  }
}
