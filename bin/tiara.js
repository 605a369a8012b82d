#!/usr/bin/env node
import { launch } from './launcher.js'

await launch(process.argv.slice(2))
