import { rmSync } from 'node:fs'
import { test } from '@japa/runner'
import pg from 'pg'
import QueryStream from 'pg-query-stream'
import { makeSocketFolder, startEmbeddedDatabase } from '#sandbox/embedded_database'

const range = (length) => Array.from({ length }, (_, index) => index)

test.group('The embedded database', (group) => {
  let url
  let pool

  group.setup(async () => {
    const folder = makeSocketFolder()
    const database = await startEmbeddedDatabase(folder)
    url = database.url
    pool = new pg.Pool({ connectionString: url, max: 10 })
    await pool.query('create table notes (number integer)')
    return async () => {
      await pool.end()
      await database.close()
      rmSync(folder, { recursive: true })
    }
  })

  const KINDS = [
    async (client, n) => {
      const { rows } = await client.query({ name: 'echo', text: 'select $1::int as n' }, [n])
      return rows[0].n
    },
    async (client, n) => (await client.query('select $1::int as n', [n])).rows[0].n,
    async (client, n) => {
      await client.query('begin')
      await client.query('insert into notes values ($1)', [n])
      const { rows } = await client.query('select sum(number)::int as n from notes')
      await client.query('rollback')
      return rows[0].n
    },
    (client, n) =>
      client
        .query('select ($1::text || $2::text)::int', [n, 'x'])
        .catch(({ message }) => Number(message.match(/\d+/))),
    async (client, n) => {
      const sql = 'select $1::int as n from generate_series(1, 7)'
      const rows = await client.query(new QueryStream(sql, [n], { batchSize: 2 })).toArray()
      return rows.reduce((sum, row) => sum + row.n, 0) / 7
    },
  ]

  test('ten connections each get their own replies', async ({ assert }) => {
    const replies = await Promise.all(
      range(600).map(async (n) => {
        const client = await pool.connect()
        return KINDS[n % KINDS.length](client, n).finally(() => client.release())
      })
    )
    assert.deepEqual(replies, range(600))
  })

  test('a client that vanishes {name} leaves nothing and blocks nobody')
    .with([
      { name: 'in a transaction', work: (it) => it.query('begin; insert into notes values (1)') },
      {
        name: 'in a failed transaction',
        work: (it) => it.query('begin; insert into notes values (1); select 1/0').catch(() => {}),
      },
      { name: 'before its Sync', work: (it) => withoutSync(it, 'insert into notes values (1)') },
      { name: 'after an error, before its Sync', work: (it) => withoutSync(it, 'select 1/0') },
    ])
    .run(async ({ assert }, { work }) => {
      const client = new pg.Client(url).on('error', () => {})
      await client.connect()
      await work(client)
      client.connection.stream.destroy()

      const { rows } = await pool.query('select count(*)::int as n from notes where $1', [true])
      assert.deepEqual(rows, [{ n: 0 }])
    })
})

function withoutSync({ connection }, text) {
  connection.removeAllListeners('commandComplete').removeAllListeners('parseComplete')
  connection.parse({ text })
  connection.bind({})
  connection.execute({})
  connection.flush()
  return new Promise((done) => connection.once('commandComplete', done).once('errorMessage', done))
}
