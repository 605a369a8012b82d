import { defineConfig } from '@adonisjs/core/bodyparser'

const text = { limit: '1mb', convertEmptyStringsToNull: true, trimWhitespaces: true }

export default defineConfig({
  allowedMethods: ['POST', 'PUT', 'PATCH', 'DELETE'],
  form: { ...text, types: ['application/x-www-form-urlencoded'], queryString: { comma: false } },
  json: { ...text, types: ['application/json'] },
  // Only signed-in staff upload files, through a parser of their own.
  multipart: { autoProcess: false, types: [] },
})
