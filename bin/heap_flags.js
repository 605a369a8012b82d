// Plain JavaScript, like the launcher that uses it.

/** How a server's garbage is collected. V8 takes these only as it starts. docs/performance.md measures each. */
export const HEAP_FLAGS = [
  // On a large machine the young generation would grow to four times this, and be no faster for it.
  '--max-semi-space-size=16',
  // The old one would reach four times what is live.
  '--heap-growing-percent=50',
  // In a lull V8 would shrink the heap, and throw away the code that it has optimised.
  '--no-memory-reducer',
  // Node 24 would run one full collection after another as the caches' buffers turn over.
  ...(process.versions.node.startsWith('24.')
    ? ['--external-memory-accounted-in-global-limit']
    : []),
]

/**
 * Once it has freed one large block, glibc stops giving such blocks back to the system, and each
 * photo leaves some 40 MB behind. Naming its first threshold keeps it there.
 */
export const HEAP_SETTINGS = { MALLOC_MMAP_THRESHOLD_: '131072' }

/** Starts Node again in this same process, with those of these that the operator has not set herself. */
export function restartWithHeapFlags() {
  const { argv, env, execArgv, execPath } = process
  const given = [env.NODE_OPTIONS, ...execArgv].join(' ').replaceAll('_', '-')
  const missing = HEAP_FLAGS.filter((flag) => !given.includes(flag.split('=')[0]))
  const isAllSet = missing.length === 0 && Object.keys(HEAP_SETTINGS).every((name) => name in env)
  // Windows cannot replace a process, and a process manager's channel would not survive it.
  if (isAllSet || process.platform === 'win32' || process.send) return
  process.execve(execPath, [execPath, ...missing, ...execArgv, ...argv.slice(1)], {
    ...HEAP_SETTINGS,
    ...env,
  })
}
