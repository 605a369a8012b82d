import sharp from 'sharp'
import { takePhoto } from '../stage/camera.js'
import { FINALISTS } from '../stage/deployment.js'
import { BY, loading } from './loading.js'

const VOTERS = 15_000

const PHOTOS_EACH = 5

/** Everyone gets the first photo in every place, without its original, which no page links to. */
const COPY_PHOTO = `
  with copies as (
    insert into candidate_images (candidate_id, position, content, mime_type, focal_x, focal_y,
      source_digest, version, created_at, updated_at)
    select her.id, place, 'none', mime_type, focal_x, focal_y,
      md5(random()::text), left(md5(random()::text), 16), image.created_at, image.updated_at
    from candidate_images image, candidates her, generate_series(0, :each - 1) place
    where (her.id, place) <> (image.candidate_id, image.position)
    returning id
  )
  insert into candidate_image_sizes (image_id, crop, width, height, content)
  select copies.id, crop, width, height, content from copies, candidate_image_sizes`

/** Where no photo is fetched, a blank one gives the same pages and spares a gigabyte or two. */
function blankPhoto(): Promise<Buffer> {
  const create = { width: 3000, height: 2000, channels: 3, background: 'grey' } as const
  return sharp({ create }).jpeg().toBuffer()
}

// So many candidates with the demo's profiles and five photos each, votes on sale, and a small crowd.
await loading(async (count) => {
  const { default: db } = await import('@adonisjs/lucid/services/db')
  const { DEMO_CANDIDATES } = await import('#database/demo/candidates')
  const { nameTheContest, profileOf } = await import('#database/demo/demo_contest')
  const { EntryFactory } = await import('#database/factories/entry_factory')
  const { VotingPeriodFactory } = await import('#database/factories/voting_period_factory')
  const { default: CandidateImage } = await import('#models/candidate_image')
  const { seedStarterPackages } = await import('#services/payments/starter_packages')
  const { now } = await import('#support/time/clock')
  const { addVoters, DAYS } = await import('./voters.js')

  await seedStarterPackages(BY)
  await db.transaction(nameTheContest)
  const startsAt = now().startOf('day').minus({ days: DAYS })
  const endsAt = startsAt.plus({ days: DAYS + 30 })
  const period = await VotingPeriodFactory.merge({ startsAt, endsAt }).create()
  for (let number = 1; number <= count; number++) {
    const profile = profileOf(DEMO_CANDIDATES[number % DEMO_CANDIDATES.length])
    await EntryFactory.merge({ periodId: period.id, number })
      .with('candidate', 1, (her) => her.merge(profile))
      .create()
  }

  await CandidateImage.add(1, await (count === FINALISTS ? takePhoto() : blankPhoto()), { by: BY })
  await db.rawQuery(COPY_PHOTO, { each: PHOTOS_EACH })
  await addVoters(VOTERS, count)
})
