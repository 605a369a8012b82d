import sharp from 'sharp'
import { AnnouncementFactory } from '#database/factories/announcement_factory'
import CustomField from '#models/custom_field'
import Page from '#models/site/page'
import Question from '#models/site/question'
import SiteImage from '#models/site/site_image'
import SiteSettings from '#models/site/site_settings'
import { TESTER } from '#tests/support/contest'

function mark(colour) {
  const shapes = `<circle cx="50" cy="50" r="36"/><path d="M110 30h270v16H110zM110 58h180v12H110z"/>`
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="100" fill="${colour}">${shapes}</svg>`
  return sharp(Buffer.from(svg)).png().toBuffer()
}

/** A site with its own name, accent, logo, sponsor, page, extra field, questions and an announcement. */
export async function dressSite() {
  const settings = { contestName: 'Miss Fictional 2026', accentColor: '#0b5c8a' }
  await SiteSettings.defaults()
    .merge({ ...settings, contactEmail: 'info@example.com', officialUrl: 'https://example.com/' })
    .save()
  await SiteImage.replace('logo', await mark('#dcc08a'), TESTER)
  const sponsor = new SiteImage().merge({
    kind: 'sponsor',
    name: '架空商事',
    link: 'https://example.com',
  })
  await sponsor.store(await SiteImage.cutSizes('sponsor', await mark('#246')), TESTER)
  await SiteImage.replace('hero', await mark('#b8934a'), TESTER)
  await Page.create({ slug: 'prizes', title: '賞', body: '# 大賞\n王冠', isPublished: true })
  await CustomField.create({ name: '大学', nameEn: 'University' })
  await Question.adoptUsual(TESTER)
  const announcement = await AnnouncementFactory.create()
  return { sponsor, announcement }
}
