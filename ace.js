import { launch } from './bin/launcher.js'

await launch(process.argv.slice(2), { fromSource: true })
