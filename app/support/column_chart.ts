/** `values` are stacked from the bottom. `tick` is written under the column, where there is room. */
export type Column = { label: string; tick: string; values: number[] }

/** Every length is a percentage of the plot, so one drawing fits any width with text at full size. */
export type ColumnChart = {
  gridlines: { value: number; y: number }[]
  columns: (Column & {
    x: number
    width: number
    hasTick: boolean
    bars: { y: number; height: number }[]
  })[]
}

const MOST_TICKS = 5
const FEWEST_SLOTS = 7

export function columnChart(columns: Column[]): ColumnChart {
  const tallest = Math.max(
    1,
    ...columns.map(({ values }) => values.reduce((sum, it) => sum + it, 0))
  )
  const step = roundStep(tallest / 4)
  const steps = Math.ceil(tallest / step)
  const heightOf = (value: number): number => percent(value / (step * steps))
  const slots = Math.max(columns.length, FEWEST_SLOTS)
  const tickEvery = Math.ceil(slots / MOST_TICKS)

  return {
    gridlines: Array.from({ length: steps + 1 }, (_, n) => ({
      value: n * step,
      y: percent(1 - n / steps),
    })),
    columns: columns.map((column, index) => {
      let total = 0
      const bars = column.values.map((value) => {
        total += value
        return { y: heightOf(step * steps - total), height: heightOf(value) }
      })
      const hasTick = index % tickEvery === Math.floor((tickEvery - 1) / 2) && index / slots < 0.94
      return {
        ...column,
        bars,
        hasTick,
        x: percent((index + 0.15) / slots),
        width: percent(0.7 / slots),
      }
    }),
  }
}

/** The least of 1, 2, 5, 10, 20… that is at least this much. */
function roundStep(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)))
  return [1, 2, 5, 10].map((factor) => factor * power).find((step) => step >= least)!
}

function percent(fraction: number): number {
  return Math.round(fraction * 10_000) / 100
}
