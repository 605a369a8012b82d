// Recounts a Tiara ledger. It needs Node 20 or later and nothing else, and uses no network.
import { createHash, createPublicKey, verify } from 'node:crypto'
import { createReadStream, readFileSync, statSync } from 'node:fs'
import { parseArgs } from 'node:util'

const USAGE = `Usage: node recount.mjs ledger.jsonl [options]
  --receipt CODE       find this vote or purchase in the count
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

// The count
const candidates = new Map()
const followed = new Map() // What has become of each receipt that is ever voided or asked about.
const [notes, warnings] = [[], []]
let [signedName, endsAt, certifiedAt] = [null, null, null]

function count({ type, candidate: id, votes, receipt, at, details }) {
  const who = candidates.get(id)
  const isAmendment = type === 'void' || type === 'reinstate' || (type === 'candidate' && who)
  must(!certifiedAt || isAmendment, `a "${type}" entry follows the certified result`)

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
    must(who.free + who.paid + who.voided === 0, `${who.name} is removed although she has votes`)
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
      must(it.format === 'tiara-ledger/1', 'this is not a ledger that this script can read')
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
    if (hidden) found = { kind: found?.kind ?? type, id: candidate, votes, voided: type === 'void' }
  }
  must(!receipt || found, hidden ? 'results are hidden: use --proof' : 'the receipt is not in it')

  const rows = hidden ? null : ranking(header.order)
  const name = signedName ?? `${header.name} (name not signed)`
  const outcome = { name, checkpoint: last, keys: [...keys], extends: saved, notes }
  return { ...outcome, warnings, receipt: found ?? null, certifiedAt, ranking: rows }
}

function* report({ name, checkpoint, keys, receipt, ranking: rows, ...outcome }) {
  yield `${name}: ${checkpoint.size} entries, sealed at ${checkpoint.time}`
  yield `Root: ${checkpoint.root}`
  for (const key of keys) yield `Key fingerprint: ${key}`
  for (const it of outcome.extends)
    yield `Extends your checkpoint of ${it.time} (${it.size} entries)`
  if (receipt) {
    const who = candidates.get(receipt.id)?.name ?? `candidate id ${receipt.id}`
    const state = receipt.voided ? 'VOIDED' : rows ? 'counted' : 'sealed'
    yield `Your receipt: ${receipt.votes} ${receipt.kind} for ${who}, ${state}`
  }
  yield* [...notes, '']
  if (rows) yield* table(rows)
  else yield 'Results are hidden. Signatures and roots hold; recount once they are shown.'
  for (const it of warnings)
    yield `WARNING: ${it}. Anyone could: ask the organiser if it is theirs.`
}

function* table(rows) {
  const columns = (...cells) => cells.map((cell) => String(cell).padStart(9)).join('')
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
