/** An exact ratio of two whole numbers, neither of them negative, in lowest terms. */
export default class Fraction {
  static readonly ZERO = new Fraction(0)

  readonly numerator: bigint
  readonly denominator: bigint

  constructor(numerator: bigint | number, denominator: bigint | number = 1) {
    let [divisor, rest] = [BigInt(numerator), BigInt(denominator)]
    while (rest) [divisor, rest] = [rest, divisor % rest]
    this.numerator = BigInt(numerator) / divisor
    this.denominator = BigInt(denominator) / divisor
  }

  plus({ numerator, denominator }: Fraction): Fraction {
    return new Fraction(
      this.numerator * denominator + numerator * this.denominator,
      this.denominator * denominator
    )
  }

  times(whole: number): Fraction {
    return new Fraction(this.numerator * BigInt(whole), this.denominator)
  }

  /** Negative, zero or positive, as this is the less, equal or the greater. */
  compare({ numerator, denominator }: Fraction): number {
    return Math.sign(Number(this.numerator * denominator - numerator * this.denominator))
  }

  /** Rounded half up, to one decimal or more. */
  toFixed(decimals: number): string {
    const doubled = (2n * this.numerator * 10n ** BigInt(decimals)) / this.denominator
    const digits = String((doubled + 1n) / 2n).padStart(decimals + 1, '0')
    return `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`
  }

  /** For drawing. Never compare two of these. */
  toNumber(): number {
    return Number(this.toFixed(12))
  }

  toString(): string {
    return `${this.numerator}/${this.denominator}`
  }

  toJSON(): string {
    return this.toString()
  }
}
