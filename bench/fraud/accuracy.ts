import { parseArgs } from 'node:util'
import { evaluate, generateMonth, type Score } from './evaluation.js'
import { PLAIN_RINGS } from './planted_rings.js'

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '1,2,3,4,5' },
    fans: { type: 'string', default: '100000' },
  },
})

const scores = new Map<string, Score>()
for (const seed of values.seeds.split(',').map(Number)) {
  const month = generateMonth(seed, Number(values.fans), 2)
  const votes = month.accounts.reduce((sum, { times }) => sum + times.length, 0)
  console.error(`Seed ${seed}: ${month.accounts.length} accounts, ${votes} votes`)
  await evaluate(month, scores)
}

const percent = (part: number, whole: number): string =>
  `${Number(((100 * part) / whole).toPrecision(3))}%`

console.log('| Ring | Designed for | Found | Its votes flagged |\n| --- | --- | --- | --- |')
for (const [kind, { rings, found, votes, flaggedVotes }] of scores) {
  if (rings)
    console.log(
      `| ${kind} | ${kind in PLAIN_RINGS ? 'yes' : 'no'} | ${found} of ${rings} | ${percent(flaggedVotes, votes)} |`
    )
}

console.log('\n| Honest | Accounts | Flagged | Share |\n| --- | --- | --- | --- |')
for (const [kind, { rings, accounts, flagged }] of scores) {
  if (!rings) console.log(`| ${kind} | ${accounts} | ${flagged} | ${percent(flagged, accounts)} |`)
}
