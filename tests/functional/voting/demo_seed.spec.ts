import { test } from '@japa/runner'
import { runCommand } from '#tests/support/ace'
import { count, rows } from '#tests/support/database'
import { Visitor } from '#tests/support/visitor'

test('demo:seed adds an open contest of ten fictional candidates, once', async ({ assert }) => {
  assert.equal((await runCommand('demo:seed')).exitCode, 0)
  const votes = await count('counted_votes')
  assert.equal((await runCommand('demo:seed')).exitCode, 0)

  const { data } = (await new Visitor().get('/api/v1/ranking')).json
  assert.sameMembers(
    data.map(({ candidate }) => candidate.number),
    [101, 102, 103, 104, 105, 106, 107, 108, 109, 110]
  )
  assert.isAbove(votes, 1000)
  assert.equal(
    data.reduce((sum, row) => sum + row.votes, 0),
    votes
  )
  assert.equal(await count('candidate_images'), 30)
  assert.isEmpty(
    await rows(
      `select from candidates where message not like '%架空%' or message_en not like '%fictional%'`
    )
  )
  assert.equal((await new Visitor().get('/')).$('[data-phase]').data('phase'), 'open')
})
