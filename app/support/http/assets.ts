import { globSync, readFileSync } from 'node:fs'
import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import app from '@adonisjs/core/services/app'
import { PreparedBody } from '#support/prepared_body'

const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

/** A bundle is every file of its folders under `resources/`, joined in name order. */
function bundle(...patterns: string[]): () => string[] {
  return () =>
    patterns.flatMap((pattern) =>
      globSync(pattern, { cwd: app.makePath('resources') })
        .sort()
        .map((file) => app.makePath('resources', file))
    )
}

function fromPackage(file: string): () => string[] {
  return () => [fileURLToPath(import.meta.resolve(file))]
}

const SOURCES: Record<string, () => string[]> = {
  'site.css': bundle('css/base/*.css', 'css/site/*.css'),
  'admin.css': bundle('css/base/*.css', 'css/admin/*.css', 'css/stage/slides.css'),
  'embed.css': bundle('css/base/[1235]_*.css', 'css/embed/*.css'),
  'site.js': bundle('js/base/*.js', 'js/site/*.js'),
  'admin.js': bundle('js/base/*.js', 'js/admin/*.js'),
  'judge.css': bundle('css/base/*.css', 'css/judge/*.css'),
  'judge.js': bundle('js/judge/*.js'),
  'embed.js': bundle('js/embed/*.js'),
  'stage.css': bundle('css/base/*.css', 'css/stage/*.css'),
  'stage.js': bundle('js/stage/*.js'),
  'icon.svg': bundle('images/icon.svg'),
  'display.woff2': fromPackage(
    '@fontsource/cormorant-garamond/files/cormorant-garamond-latin-600-normal.woff2'
  ),
  'api_reference.css': fromPackage('swagger-ui-dist/swagger-ui.css'),
  'api_viewer.js': fromPackage('swagger-ui-dist/swagger-ui-bundle.js'),
  'api_reference.js': bundle('js/api_reference.js'),
}

const loaded = new Map<string, PreparedBody>()

export function findAsset(name: string): PreparedBody | undefined {
  if (!Object.hasOwn(SOURCES, name)) return undefined
  if (app.inDev || !loaded.has(name)) loaded.set(name, load(name))
  return loaded.get(name)
}

/** The address changes with the content, so that browsers may keep an asset for ever. */
export function assetPath(name: string): string {
  return `/assets/${findAsset(name)!.digest}/${name}`
}

function load(name: string): PreparedBody {
  let bytes = Buffer.concat(SOURCES[name]().map((file) => readFileSync(file)))
  if (name.endsWith('.css')) {
    const css = bytes.toString().replace(/asset:([\w.]+)/g, (_, other) => assetPath(other))
    bytes = Buffer.from(css)
  }
  return new PreparedBody(bytes, CONTENT_TYPES[extname(name)], 9)
}
