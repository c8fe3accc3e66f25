package quota

// Guess runs a try at a short or a secret code, and counts it if isWrong. It is counted before
// it runs, so that many at once cannot pass the limit.
func (c *Client) Guess(try func() error, isWrong func(error) bool) (err error) {
	limits := []struct {
		*bucket
		scope Scope
	}{{c.guesses, AddressScope}, {c.own.guesses, PlayerScope}}
	if c.scope != PlayerScope {
		limits = limits[:1]
	}
	for _, limit := range limits {
		if !limit.take() {
			return refuse(limit.scope, "guesses", limit.until(1), "there have been too many wrong codes")
		}
		defer func() {
			if !isWrong(err) {
				limit.refund()
			}
		}()
	}
	return try()
}
