import { HttpContext } from '@adonisjs/core/http'
import { BaseSerializer } from '@adonisjs/core/transformers'

declare module '@adonisjs/core/http' {
  interface HttpContext {
    /** The API's envelope, `{ data, meta }`. Either part may be, or hold, a transformer's result. */
    serialize: (data: object, meta?: object) => Promise<object>
  }
}

class ApiSerializer extends BaseSerializer<{ Wrap: 'data' }> {
  wrap = 'data' as const

  /** Lists page by cursor, and say so in `meta`. */
  definePaginationMetaData(): undefined {}
}

export default class ApiProvider {
  boot(): void {
    const serializer = new ApiSerializer()
    HttpContext.getter('serialize', function (this: HttpContext) {
      return async (data, meta) => ({
        ...(await serializer.serialize(data, this.containerResolver)),
        meta: meta && (await serializer.serializeWithoutWrapping(meta, this.containerResolver)),
      })
    })
  }
}
