export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

const JAPAN = 9 * HOUR

export const dayOf = (time) => Math.floor((time + JAPAN) / DAY)

export const startOfDay = (day) => day * DAY - JAPAN

export const wholeSecond = (time) => time - (time % SECOND)

/** `2026-04-10 12:00:00.000`, in Japan. */
export const written = (time) => new Date(time + JAPAN).toISOString().slice(0, -1).replace('T', ' ')

export const sum = (list, amountOf) => list.reduce((total, item) => total + amountOf(item), 0)
