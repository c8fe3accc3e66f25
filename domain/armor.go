package domain

import "strconv"

// Sixteenths is an exact amount of armor or damage: 24 stands for 1.5. Only a
// beam makes fractions.
type Sixteenths int32

const onePoint Sixteenths = 16

func points(n int) Sixteenths { return Sixteenths(n) * onePoint }

// Float64 returns the amount in points. The conversion is exact.
func (s Sixteenths) Float64() float64 { return float64(s) / float64(onePoint) }

// String returns the amount in points, as in "1.5".
func (s Sixteenths) String() string { return strconv.FormatFloat(s.Float64(), 'f', -1, 64) }

// roundedUp returns the whole number that is shown for the amount.
func (s Sixteenths) roundedUp() int { return int((s + onePoint - 1) / onePoint) }

// ifFraction returns the amount if it has a fraction, and 0 if it is whole.
func (s Sixteenths) ifFraction() Sixteenths {
	if s%onePoint == 0 {
		return 0
	}
	return s
}

// fromRounded recovers an amount from what roundedUp and ifFraction return.
func fromRounded(roundedUp int, ifFraction Sixteenths) Sixteenths {
	if ifFraction != 0 {
		return ifFraction
	}
	return points(roundedUp)
}

// armor is an insect's Sixteenths, in half the space. It holds [MaxFigure]
// points, but not every amount of damage, so arithmetic is done in Sixteenths.
type armor int16

func (a armor) exact() Sixteenths { return Sixteenths(a) }

func (a armor) after(damage Sixteenths) armor { return armor(max(0, a.exact()-damage)) }
