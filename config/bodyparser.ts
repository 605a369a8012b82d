import { defineConfig } from '@adonisjs/core/bodyparser'

const text = { limit: '1mb', convertEmptyStringsToNull: true, trimWhitespaces: true }

export default defineConfig({
  allowedMethods: ['POST', 'PUT', 'PATCH', 'DELETE'],
  form: {
    ...text,
    types: ['application/x-www-form-urlencoded'],
    // The parser turns a list of more than 20 fields into an object unless it is told otherwise.
    queryString: { comma: false, arrayLimit: 1000, parameterLimit: 20_000 },
  },
  json: { ...text, types: ['application/json'] },
  // Files are read only where a route has the `uploads` middleware.
  multipart: { autoProcess: false, types: ['multipart/form-data'], fieldsLimit: '1mb' },
})
