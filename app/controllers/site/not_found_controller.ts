import NotFoundException from '#exceptions/not_found_exception'

/** What no other route took. It has a route so that it waits its turn like other costly work. */
export default class NotFoundController {
  show(): never {
    throw new NotFoundException()
  }
}
