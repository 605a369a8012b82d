import { isUtf8 } from 'node:buffer'
import { open, readFile, stat } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import iconv from 'iconv-lite'
import yauzl, { type Entry, type ZipFile } from 'yauzl'
import Refusal from '#exceptions/refusal'
import { LARGEST_FILE_BYTES, tooLarge } from '#support/images/picture'

const MOST_ZIP_ENTRIES = 10_000
const LARGEST_UNPACKED_GB = 3

/** What Windows and macOS leave in folders. */
const SYSTEM_FILE = /(^|\/)(\.[^/]*|Thumbs\.db|desktop\.ini|)$|(^|\/)__MACOSX\//i

/** A file that is read only when its turn comes. `read` refuses one that is too large. */
export type PhotoFile = { name: string; read: () => Promise<Buffer> }

export function photoFileAt(path: string, name: string): PhotoFile {
  const unreadable = () => Promise.reject(new Refusal('sheets.refusals.no_file', { path: name }))
  return {
    name,
    async read() {
      const { size } = await stat(path).catch(unreadable)
      if (size > LARGEST_FILE_BYTES) throw tooLarge()
      return readFile(path).catch(unreadable)
    },
  }
}

/** Gives `work` these files, with what each zip holds in the zip's place. */
export async function withZipsOpened<T>(
  given: { path: string; name: string }[],
  work: (files: PhotoFile[]) => Promise<T>
): Promise<T> {
  const zips: ZipFile[] = []
  try {
    const files: PhotoFile[] = []
    for (const { path, name } of given) {
      if (await isZip(path)) files.push(...(await filesInZip(path, name, zips)))
      else files.push(photoFileAt(path, name))
    }
    return await work(files.filter(({ name }) => !SYSTEM_FILE.test(name)))
  } finally {
    for (const zip of zips) zip.close()
  }
}

async function isZip(path: string): Promise<boolean> {
  await using file = await open(path)
  const { buffer: start } = await file.read(Buffer.alloc(4), 0, 4)
  return ['504b0304', '504b0506'].includes(start.toString('hex'))
}

/** yauzl fails an entry that unpacks to more than it states, so the stated sizes are a true bound. */
async function filesInZip(path: string, name: string, opened: ZipFile[]): Promise<PhotoFile[]> {
  const refusal = (cause: string) =>
    new Refusal(`photos.refusals.${cause}`, {
      name,
      files: MOST_ZIP_ENTRIES,
      size: LARGEST_UNPACKED_GB,
    })
  const damaged = () => Promise.reject(refusal('zip_damaged'))

  const zip = await yauzl
    .openPromise(path, { autoClose: false, lazyEntries: true, decodeStrings: false })
    .catch(damaged)
  opened.push(zip)
  if (zip.entryCount > MOST_ZIP_ENTRIES) throw refusal('zip_vast')
  const entries = await Array.fromAsync(zip.eachEntry()).catch(damaged)
  const unpacked = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0)
  if (unpacked > LARGEST_UNPACKED_GB * 2 ** 30) throw refusal('zip_vast')
  if (entries.some((entry) => entry.isEncrypted())) throw refusal('zip_password')

  return entries.map((entry) => ({
    name: nameOf(entry),
    async read() {
      if (entry.uncompressedSize > LARGEST_FILE_BYTES) throw tooLarge()
      return zip.openReadStreamPromise(entry).then(buffer).catch(damaged)
    },
  }))
}

/** macOS writes UTF-8 without saying so, and Japanese Windows writes CP932. */
function nameOf({ fileNameRaw }: Entry): string {
  return iconv.decode(fileNameRaw, isUtf8(fileNameRaw) ? 'utf8' : 'cp932').replaceAll('\\', '/')
}
