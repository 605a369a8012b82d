// Preloaded into a process, this moves its whole clock by CLOCK_SHIFT_MS and lets it run on.
// Cookies age by `Date`, which `travelTo` leaves alone, and Node's mock timers would stop it.
const realNow = Date.now
const shift = Number(process.env.CLOCK_SHIFT_MS)

Date.now = () => realNow() + shift
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, args, subclass) =>
    Reflect.construct(RealDate, args.length ? args : [RealDate.now()], subclass),
})
