import { test } from '@japa/runner'
import VotingPeriod from '#models/voting_period'
import { runCommand } from '#tests/support/ace'
import { count, rows } from '#tests/support/database'
import { downloadLedger, recount } from '#tests/support/ledger'
import { Visitor } from '#tests/support/visitor'

test('demo:seed adds an open contest of ten fictional candidates after a semi-final, once', async ({
  assert,
}) => {
  assert.equal((await runCommand('demo:seed')).exitCode, 0)
  const [{ votes }] = await rows(
    `select count(*) as votes from counted_votes
     where period_id = (select id from voting_periods where is_active)`
  )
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
  const home = await new Visitor().get('/')
  assert.equal(home.$('[data-phase]').data('phase'), 'open')
  assert.isEmpty(home.textsOf('[data-winners], [data-decision]'))

  const semiFinal = await VotingPeriod.findByOrFail({ isActive: false })
  const result = await new Visitor().get(`/en/periods/${semiFinal.id}/result`)
  assert.include(result.textOf('[data-winners]'), 'Sakura block winner')
  assert.lengthOf(result.textsOf('[data-placing]'), 10)
  assert.equal((await recount(await downloadLedger(semiFinal))).exitCode, 0)
})
