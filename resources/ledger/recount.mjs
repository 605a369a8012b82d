// Recounts a Tiara ledger. It needs Node 20 or later and nothing else, and uses no network.
import { createHash, createPublicKey, verify } from 'node:crypto'
import { createReadStream, readFileSync, statSync } from 'node:fs'
import { parseArgs } from 'node:util'

const USAGE = `Usage: node recount.mjs ledger.jsonl [options]
  --receipt CODE       find this vote or purchase, or this judge's scores, in the count
  --checkpoint FILE    check that the ledger extends a checkpoint you saved earlier
  --proof FILE         check a receipt's inclusion proof, also while results are hidden
  --trust FINGERPRINT  accept a new key that the earlier one did not hand over to
  --json               print the outcome as JSON
Exit code: 0 confirmed, 1 failed, 2 wrong usage, 3 adds up but the key changed unannounced`

function must(holds, otherwise) {
  if (!holds) throw new Error(otherwise)
}

// The Merkle tree of RFC 9162, section 2.1.
const bytes = (hex) => Buffer.from(hex, 'hex')
const sha256 = (data) => createHash('sha256').update(data).digest()
const leafHash = (line) => sha256(`\0${line}`)
const ONE = Buffer.of(1)
const nodeHash = (left, right) => sha256(Buffer.concat([ONE, left, right]))

const peaks = []
let size = 0
const root = () => peaks.reduceRight((right, left) => nodeHash(left, right)).toString('hex')

function append(hash) {
  for (let n = size++; n % 2 === 1; n = (n - 1) / 2) hash = nodeHash(peaks.pop(), hash)
  peaks.push(hash)
}

function rootByPath(hash, index, leaves, path) {
  if (leaves === 1) return index === 0 && path.length === 0 ? hash : Buffer.of()
  const half = 2 ** ((leaves - 1).toString(2).length - 1)
  const [below, sibling] = [path.slice(0, -1), bytes(path.at(-1) ?? '')]
  return index < half
    ? nodeHash(rootByPath(hash, index, half, below), sibling)
    : nodeHash(sibling, rootByPath(hash, index - half, leaves - half, below))
}

// Signatures
const fingerprint = (key) => sha256(bytes(key)).toString('hex', 0, 16).match(/.{4}/g).join('-')

function mustBeSigned(what, { signature }, publicKey, fields) {
  const x = bytes(publicKey).toString('base64url')
  const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' })
  const statement = Buffer.from(`tiara-${what}/1\n${fields.join('\n')}\n`)
  must(verify(null, statement, key, bytes(signature)), `a ${what} has a bad signature`)
}

function checkCheckpoint(it, ledger) {
  must(it?.type === 'checkpoint', 'that is not a checkpoint')
  // As text, a size would verify just as well, and then never be met while reading.
  must(Number.isInteger(it.size) && it.size > 0, 'a checkpoint has an impossible size')
  must(it.ledger === ledger, `a checkpoint belongs to another ledger, ${it.ledger}`)
  mustBeSigned('checkpoint', it, it.key, [it.ledger, it.size, it.root, it.time])
}

const handovers = []

function descendsFrom(ancestor, key) {
  const heirs = new Set([ancestor])
  for (const heir of heirs) for (const it of handovers) if (it.from === heir) heirs.add(it.to)
  return heirs.has(key)
}

// The count of the votes
const candidates = new Map()
const followed = new Map() // What has become of each receipt that is ever voided or asked about.
const [notes, warnings] = [[], []]
let [signedName, endsAt, certifiedAt, hasBegun] = [null, null, null, false]

function count(entry) {
  const { type, candidate: id, votes, receipt, at, details } = entry
  const who = candidates.get(id)
  const isAmendment = type === 'void' || type === 'reinstate' || (type === 'candidate' && who)
  must(!certifiedAt || isAmendment, `a "${type}" entry follows the certified result`)

  if (Object.hasOwn(SEASON_ENTRIES, type)) return SEASON_ENTRIES[type](details, entry)
  if (type === 'opening' || type === 'result') signedName = details.name
  if (type === 'opening' || type === 'deadline') endsAt = details.endsAt ?? details.to
  if (type === 'opening') return notes.push(`${at} voting is to end at ${endsAt}`)
  if (type === 'deadline') return notes.push(`${at} end moved to ${endsAt}: ${details.reason}`)
  if (type === 'result') return certify(details)
  if (type === 'candidate') {
    const { number, name } = details
    if (who) notes.push(`${at} No. ${who.number} ${who.name} became No. ${number} ${name}`)
    const blank = { id, free: 0, paid: 0, voided: 0, withdrawn: false }
    return candidates.set(id, { ...blank, ...who, number, name })
  }

  must(who, `a "${type}" entry names no listed candidate`)
  if (type === 'removal') {
    must(!hasVotesOrScores(who), `${who.name} is removed although she has votes or scores`)
    return candidates.delete(id)
  }
  if (type === 'withdrawal' || type === 'return') {
    who.withdrawn = type === 'withdrawal'
    return notes.push(`${at} ${type} of No. ${who.number} ${who.name}`)
  }

  const cast = followed.get(receipt)
  if (type === 'free' || type === 'paid') {
    must(type === 'free' ? votes === 1 : Number.isInteger(votes) && votes > 0, 'impossible votes')
    must(!who.withdrawn, `${who.name} gets a vote while withdrawn`)
    must(at <= endsAt, 'a vote is dated after the deadline')
    must(!cast, 'one receipt is counted twice')
    if (cast === null) followed.set(receipt, { kind: type, id, votes, voided: false })
    who[type] += votes
    hasBegun = true
    return
  }

  must(type === 'void' || type === 'reinstate', `unknown entry "${type}"`)
  must(cast?.id === id && cast.votes === votes, `a "${type}" entry matches no earlier vote`)
  must(cast.voided === (type === 'reinstate'), `a "${type}" entry is out of turn`)
  cast.voided = !cast.voided
  who[cast.kind] += cast.voided ? -votes : votes
  who.voided += cast.voided ? votes : -votes
}

function certify(result) {
  must(result.totals.length === candidates.size, 'the certified result lists other candidates')
  for (const who of ranking()) {
    const { votes, rank } = result.totals.find((it) => it.candidate === who.id) ?? {}
    must(votes === who.votes && rank === who.rank, `the certified result is wrong for ${who.name}`)
    candidates.get(who.id).certified = votes
  }
  certifiedAt = result.certifiedAt
  if (scoring || titles.length || standing().some(divisionOf) || result.places) checkPlaces(result)
}

/** Ties share a rank, and `order` only decides who is listed first. The withdrawn have no rank. */
function ranking(order = []) {
  const rows = [...candidates.values()]
    .map(({ certified, ...who }) => ({ ...who, votes: certified ?? who.free + who.paid }))
    .sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id))
    .sort((a, b) => a.withdrawn - b.withdrawn || b.votes - a.votes)
  const rankOf = ({ votes }) => rows.findIndex((it) => it.votes === votes) + 1
  return rows.map((who) => ({ rank: who.withdrawn ? null : rankOf(who), ...who }))
}

// Exact arithmetic. A fraction is [numerator, denominator], both BigInts, in lowest terms.
const gcd = (a, b) => (b ? gcd(b, a % b) : a)
const fraction = (n, d) => [n / gcd(n, d), d / gcd(n, d)]
const add = ([a, b], [c, d]) => fraction(a * d + c * b, b * d)
const compare = ([a, b], [c, d]) => Math.sign(Number(a * d - c * b))
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0n)

/** Rounded half up. */
function toDecimals([n, d], decimals) {
  const digits = String((2n * n * 10n ** BigInt(decimals) + d) / (2n * d))
  return digits.padStart(decimals + 1, '0').replace(new RegExp(`\\d{${decimals}}$`), '.$&')
}

// Divisions, judges, scores and titles
const divisions = new Map() // Names by id.
const judges = new Map() // By letter.
const marks = new Map() // The last score for each part, judge and candidate.
const [scored, submitted] = [new Set(), new Set()]
const titles = []
let [scoring, places] = [null, null]

const standing = () => [...candidates.values()].filter((who) => !who.withdrawn)
const divisionOf = (who) => who.division ?? null
const hasVotesOrScores = (who) => who.free + who.paid + who.voided > 0 || scored.has(who.id)
const markOf = (part, judge, id) => marks.get(`${part} ${judge} ${id}`)
const sitsOn = (judge, part) => !judge.parts || judge.parts.includes(part)
const counts = (judge, part, id) => sitsOn(judge, part) && !judge.recusedFrom.includes(id)

const SEASON_ENTRIES = {
  scoring({ parts, tieBreak, reason }, { at }) {
    must(reason || !hasBegun, 'the scoring changes without a reason')
    const weights = parts.map(({ weight }) => BigInt(weight))
    const addsUp = sum(weights) === 100n && weights.every((weight) => weight >= 0n)
    must(!parts.length || addsUp, 'the weights do not add up to 100')
    scoring = parts.length ? { parts, tieBreak } : null
    const formula = parts.map(({ name, weight }) => `${name} ${weight}`).join(' + ')
    notes.push(`${at} decided by ${formula || 'votes alone'}${reason ? `: ${reason}` : ''}`)
  },
  division({ division, name }) {
    if (name === null) divisions.delete(division)
    else divisions.set(division, name)
  },
  assignment({ division, reason }, { candidate, at }) {
    const who = candidates.get(candidate)
    must(who && (division === null || divisions.has(division)), 'an assignment is impossible')
    must(reason || !hasVotesOrScores(who), `${who.name} changes division without a reason`)
    who.division = division
    const name = divisions.get(division) ?? 'no division'
    if (reason) notes.push(`${at} No. ${who.number} ${who.name} moved to ${name}: ${reason}`)
  },
  judge({ judge, parts, recusedFrom, reason }, { at }) {
    const [was, is] = [judges.get(judge), { letter: judge, parts, recusedFrom }]
    for (const { key } of scoring?.parts ?? []) {
      const hers = [...scored].filter((id) => markOf(key, judge, id))
      const countAsBefore = hers.every((id) => counts(was, key, id) === counts(is, key, id))
      must(reason || countAsBefore, `scores of judge ${judge} are set aside without a reason`)
    }
    judges.set(judge, is)
    if (reason) notes.push(`${at} recusals of judge ${judge} changed: ${reason}`)
  },
  score(details, entry) {
    const { part, judge, by } = details
    const isAllowed =
      by === 'staff' ? !markOf(part, judge, entry.candidate) : !submitted.has(`${part} ${judge}`)
    must(isAllowed, 'a score is changed without a correction')
    takeMark(details, entry)
  },
  correction(details, entry) {
    const { part, judge, score, reason } = details
    must(reason, 'a correction has no reason')
    const was = markOf(part, judge, entry.candidate)?.score ?? '-'
    const { number, name } = takeMark(details, entry)
    const whose = `No. ${number} ${name}, ${part}${judge ? `, judge ${judge}` : ''}`
    notes.push(`${entry.at} ${whose}: ${was} corrected to ${score}: ${reason}`)
  },
  submission({ judge, part }, { receipt }) {
    submitted.add(`${part} ${judge}`)
    if (followed.has(receipt)) followed.set(receipt, { kind: 'submission', judge, part })
  },
  title: (details) => titles.push(details),
}

function takeMark({ part: key, judge, score, reason }, { candidate }) {
  const who = candidates.get(candidate)
  const part = scoring?.parts.find((it) => it.key === key)
  must(who && !who.withdrawn, 'a score goes to no one standing')
  must(part?.kind === (judge ? 'judged' : 'points'), 'a score belongs to no part that takes it')
  must(!judge || (judges.has(judge) && sitsOn(judges.get(judge), key)), 'a score has no judge')
  must(/^\d+\.\d\d$/.test(score) && Number(score) <= (part.max ?? Infinity), 'impossible score')
  const hundredths = BigInt(score.replace('.', ''))
  marks.set(`${key} ${judge} ${candidate}`, { score, hundredths, reason })
  scored.add(candidate)
  hasBegun = true
  return who
}

/** Each one's share of a part, from 0 to 1. Nothing missing counts as zero. */
function sharesOf({ key, kind, max, dropHighAndLow }, field) {
  const given = (judge, who) => {
    must(markOf(key, judge, who.id), `${who.name} lacks a score in ${key}`)
    return markOf(key, judge, who.id).hundredths
  }
  if (kind !== 'judged') {
    const figures = field.map((who) =>
      kind === 'votes' ? BigInt(who.certified) : given(undefined, who)
    )
    const highest = figures.reduce((most, each) => (each > most ? each : most), 1n)
    return figures.map((figure) => fraction(figure, highest))
  }
  return field.map((who) => {
    const all = [...judges.values()]
      .filter((judge) => counts(judge, key, who.id))
      .map(({ letter }) => given(letter, who))
      .sort((a, b) => Number(a - b))
    const counted = dropHighAndLow ? all.slice(1, -1) : all
    must(counted.length, `${who.name} has too few scores in ${key}`)
    return fraction(sum(counted), BigInt(counted.length * max * 100))
  })
}

/** Those standing, the best first, with their scores and ranks. */
function combine() {
  const { parts, tieBreak } = scoring ?? { parts: [{ kind: 'votes', weight: 100 }], tieBreak: [] }
  const field = standing()
  const columns = parts.map((part) => sharesOf(part, field))
  const rows = field.map((who, index) => {
    const shares = new Map(parts.map(({ key }, at) => [key, columns[at][index]]))
    const points = parts.map(({ key, weight }) => {
      const [n, d] = shares.get(key)
      return [n * BigInt(weight), d]
    })
    return { who, shares, score: points.reduce(add, [0n, 1n]) }
  })

  const order = (a, b) =>
    tieBreak.reduce(
      (sign, key) => sign || compare(b.shares.get(key), a.shares.get(key)),
      compare(b.score, a.score)
    )
  rows.sort(order).forEach((row, index) => {
    row.rank = index && !order(rows[index - 1], row) ? rows[index - 1].rank : index + 1
  })
  for (const row of rows) {
    const division = divisionOf(row.who)
    const isAhead = (other) => divisionOf(other.who) === division && other.rank < row.rank
    row.divisionRank = division === null ? null : rows.filter(isAhead).length + 1
  }
  return rows
}

function holdersOf({ rule, place, part, division, chosenBy, holders }, rows) {
  if (rule === 'place') return rows.filter(({ rank }) => rank === place)
  if (rule === 'division') {
    return rows.filter((row) => divisionOf(row.who) === division && row.divisionRank === 1)
  }
  if (rule === 'part') {
    const best = rows
      .map(({ shares }) => shares.get(part))
      .sort(compare)
      .at(-1)
    return rows.filter(({ shares }) => best[0] > 0n && !compare(shares.get(part), best))
  }
  must(rule === 'hand' && chosenBy && holders.length === 1, 'a title has no rule and no chooser')
  return rows.filter(({ who }) => who.id === holders[0])
}

function checkPlaces(result) {
  const rows = combine()
  const distinct = (text) => new Set(rows.map(({ score }) => text(score))).size
  let decimals = 3
  while (distinct((score) => toDecimals(score, decimals)) < distinct(String)) decimals++

  const signed = new Map(result.places?.map((it) => [it.candidate, it]))
  must(result.places?.length === rows.length, 'the certified places list other candidates')
  places = rows.map(({ who, rank, divisionRank, score: total }) => {
    const [score, exact] = scoring ? [toDecimals(total, decimals), total.join('/')] : [null, null]
    const found = { rank, divisionRank, score, exact }
    const agrees = Object.keys(found).every((field) => signed.get(who.id)?.[field] === found[field])
    must(agrees, `the certified score or place is wrong for ${who.name}`)
    const division = divisions.get(who.division) ?? null
    return { id: who.id, number: who.number, name: who.name, division, ...found }
  })
  for (const title of titles) {
    const due = holdersOf(title, rows).map(({ who }) => who.id)
    const agrees = String(due.sort((a, b) => a - b)) === String(title.holders)
    must(agrees, `the title ${title.name} goes to the wrong candidate`)
  }
}

/** A judge's scores in the part that she submitted, as they count. */
function scoresOf({ judge, part }) {
  return [...candidates.values()].flatMap(({ id, number, name }) => {
    const { score, reason = null } = markOf(part, judge, id) ?? {}
    const recused = judges.get(judge).recusedFrom.includes(id)
    return score ? { id, number, name, score, correction: reason, recused } : []
  })
}

// The file
async function eachLine(file, visit) {
  must(statSync(file).isFile(), 'save the ledger as a file first: it is read twice')
  const decoder = new TextDecoder()
  let rest = ''
  for await (const chunk of createReadStream(file)) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r?\n/)
    rest = lines.pop()
    must(rest.length < 1e7, 'this is not a ledger')
    for (const line of lines) if (line) visit(line)
  }
  if (rest) visit(rest)
}

function receiptHash(typed) {
  const code = typed.normalize('NFKC').toUpperCase().replace(/O/g, '0').replace(/[IL]/g, '1')
  const groups = code.replace(/[^\dA-Z]/g, '').match(/.{1,5}/g) ?? []
  return sha256(groups.join('-')).toString('hex')
}

async function recount(file, options) {
  const read = (path) => JSON.parse(new TextDecoder().decode(readFileSync(path)))
  const proof = options.proof && read(options.proof)
  const saved = options.checkpoint ? [read(options.checkpoint)] : []
  if (proof) saved.push(proof.checkpoint)
  const asked = options.receipt === undefined ? undefined : receiptHash(options.receipt)
  const receipt = asked ?? (proof && JSON.parse(proof.entries[0].line).receipt)

  // A first reading finds the voided receipts, so that the second need remember no others.
  if (receipt) followed.set(receipt, null)
  await eachLine(file, (line) => {
    if (line.startsWith('{"type":"void"')) followed.set(JSON.parse(line).receipt, null)
  })

  const keys = new Set()
  let [header, last, hidden, ended, number] = [null, null, false, false, 0]
  const visit = (line) => {
    const it = JSON.parse(line)
    must(!ended, 'there is more after the end')
    if (!header) {
      must(/^tiara-ledger\/[12]$/.test(it.format), 'this is not a ledger that this script can read')
      for (const each of saved) checkCheckpoint(each, it.ledger)
      header = it
    } else if (it.type === 'handover') {
      mustBeSigned('handover', it, it.from, [it.from, it.to])
      handovers.push(it)
    } else if (it.type === 'checkpoint') {
      checkCheckpoint(it, header.ledger)
      must(it.size === size && it.root === root(), 'the entries differ from what was signed')
      const print = fingerprint(it.key)
      const follows = (key) => descendsFrom(key, it.key) || options.trust?.includes(print)
      for (const { key } of saved.filter((each) => each.size < size)) {
        must(
          follows(key),
          `key ${fingerprint(key)} did not hand over to key ${print} (see --trust)`
        )
      }
      if (last && !keys.has(print) && !follows(last.key)) {
        warnings.push(`key ${print} took over without a handover at entry ${last.size}`)
      }
      keys.add(print)
      last = it
    } else if (it.type === 'end') {
      ended = true
    } else {
      if (size === 0) hidden = it.type === 'hidden'
      must(hidden === (it.type === 'hidden'), 'some entries are hidden and some are not')
      append(hidden ? bytes(it.hash) : leafHash(line))
      const isNewer = Object.hasOwn(SEASON_ENTRIES, it.type)
      must(!isNewer || header.format !== 'tiara-ledger/1', `its format has no "${it.type}" entry`)
      if (!hidden) count(it)
      for (const each of saved) {
        must(
          each.size !== size || each.root === root(),
          'history differs from the saved checkpoint'
        )
      }
    }
  }
  await eachLine(file, (line) => {
    number++
    try {
      visit(line)
    } catch (error) {
      throw new Error(`line ${number}: ${error.message}`, { cause: error })
    }
  })
  must(ended, 'the file is cut short: download it again')
  must(last?.size === size, 'the last entries are not covered by a signed checkpoint')
  for (const each of saved)
    must(each.size <= size, 'the ledger is shorter than the saved checkpoint')

  let found = followed.get(receipt)
  for (const { index, line, path } of proof?.entries ?? []) {
    const reached = rootByPath(leafHash(line), index, proof.checkpoint.size, path)
    must(reached.toString('hex') === proof.checkpoint.root, 'the proof does not lead to its root')
    const { type, candidate, votes, ...entry } = JSON.parse(line)
    must(entry.receipt === receipt, 'the proof is for another receipt')
    if (!hidden) continue
    if (type === 'submission') found = { kind: type, ...entry.details }
    else found = { kind: found?.kind ?? type, id: candidate, votes, voided: type === 'void' }
  }
  must(!receipt || found, hidden ? 'results are hidden: use --proof' : 'the receipt is not in it')

  if (found?.kind === 'submission' && !hidden) found.scores = scoresOf(found)
  must(certifiedAt || !titles.length, 'there are titles but no certified result')

  const rows = hidden ? null : ranking(header.order)
  const name = signedName ?? `${header.name} (name not signed)`
  const outcome = {
    name,
    checkpoint: last,
    keys: [...keys],
    extends: saved,
    notes,
    ...(places && { places, titles }),
  }
  return { ...outcome, warnings, receipt: found ?? null, certifiedAt, ranking: rows }
}

function* report({ name, checkpoint, keys, receipt, ranking: rows, ...outcome }) {
  yield `${name}: ${checkpoint.size} entries, sealed at ${checkpoint.time}`
  yield `Root: ${checkpoint.root}`
  for (const key of keys) yield `Key fingerprint: ${key}`
  for (const it of outcome.extends)
    yield `Extends your checkpoint of ${it.time} (${it.size} entries)`
  if (receipt?.kind === 'submission') {
    yield `Your receipt: part ${receipt.part} as judge ${receipt.judge}, sealed`
    for (const { number, name: who, score, correction, recused } of receipt.scores ?? []) {
      const remark = `${correction ? ` (corrected: ${correction})` : ''}${recused ? ' (recused)' : ''}`
      yield `${columns(score, number)}  ${who}${remark}`
    }
  } else if (receipt) {
    const who = candidates.get(receipt.id)?.name ?? `candidate id ${receipt.id}`
    const state = receipt.voided ? 'VOIDED' : rows ? 'counted' : 'sealed'
    yield `Your receipt: ${receipt.votes} ${receipt.kind} for ${who}, ${state}`
  }
  yield* [...notes, '']
  if (places) yield* placesAndTitles()
  if (rows) yield* table(rows)
  else yield 'Results are hidden. Signatures and roots hold; recount once they are shown.'
  for (const it of warnings)
    yield `WARNING: ${it}. Anyone could: ask the organiser if it is theirs.`
}

const columns = (...cells) => cells.map((cell) => ` ${cell}`.padStart(9)).join('')

function* placesAndTitles() {
  yield `${columns('Place', 'Score', 'No.')}  Name`
  for (const { rank, score, number, name, division, divisionRank } of places) {
    const remark = division ? ` (${divisionRank} in ${division})` : ''
    yield `${columns(rank, score ?? '-', number)}  ${name}${remark}`
  }
  yield ''
  for (const { name, holders, chosenBy } of titles) {
    const names = holders.map((id) => candidates.get(id).name).join(', ') || 'no one'
    yield `${name}: ${names}${chosenBy ? ` (chosen by ${chosenBy}, which no count can check)` : ''}`
  }
  if (titles.length) yield ''
}

function* table(rows) {
  if (scoring) yield 'The fan vote, which alone does not decide:'
  yield `${columns('Rank', 'Votes', 'Free', 'Paid', 'Voided', 'No.')}  Name`
  for (const { rank, votes, free, paid, voided, number, name: who } of rows) {
    const change = free + paid - votes
    const remark = `${rank ? '' : ' (withdrawn)'}${change ? ` (amended by ${change})` : ''}`
    yield `${columns(rank ?? '-', votes, free, paid, voided, number)}  ${who}${remark}`
  }
  const status = certifiedAt ? `Certified ${certifiedAt}.` : 'Not certified yet.'
  yield* ['', `${warnings.length ? 'UNCONFIRMED' : 'OK'}: it all adds up. ${status}`]
}

// Text from the file must not be able to steer the terminal.
const plain = (text) => text.replace(/\p{Cc}/gu, ' ')

try {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }]
  const trust = { ...text, multiple: true }
  const options = { receipt: text, checkpoint: text, proof: text, trust, json: flag, help: flag }
  const { values, positionals } = parseArgs({ options, allowPositionals: true })
  if (values.help || positionals.length !== 1) {
    console.error(USAGE)
    process.exit(values.help ? 0 : 2)
  }
  const outcome = await recount(positionals[0], values)
  console.log(values.json ? JSON.stringify(outcome) : [...report(outcome)].map(plain).join('\n'))
  if (outcome.warnings.length) process.exitCode = 3
} catch (error) {
  console.error(plain(`FAILED: ${error.message}`))
  process.exitCode = 1
}
