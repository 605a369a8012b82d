/* global SwaggerUIBundle */
SwaggerUIBundle({
  url: '/api/v1/openapi.json',
  dom_id: '#reference',
  deepLinking: true,
  // By default it would send the document's address to swagger.io.
  validatorUrl: null,
})
