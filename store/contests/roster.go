package contests

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// MaxRoster is how many keys a contest may have.
const MaxRoster = 5000

const (
	maxKeyLength  = 254
	maxKeysAtOnce = 1000
	// actionsPerKey is what it costs to add a key to a roster; see [meter.Meter].
	actionsPerKey = 400
)

// An Enrolment is the entrants of some keys, each once and in the order that they were given.
type Enrolment struct {
	Entrants []*Entrant
	Added    []*Entrant // those of them that are new
}

// AddEntrants adds a list of keys as it was sent; see [Store.Enrol].
func (s *Store) AddEntrants(ctx context.Context, id string, caller uuid.UUID, keys []string) (Enrolment, error) {
	keys, err := cleanKeys(keys)
	if err != nil {
		return Enrolment{}, err
	}
	return s.Enrol(ctx, id, caller, keys)
}

// Enrol adds keys that are distinct by [FoldKey] to a roster, all or nothing, for the staff.
// One that is already there stays as it is.
func (s *Store) Enrol(ctx context.Context, id string, caller uuid.UUID, keys []string) (result Enrolment, err error) {
	if err := meter.Spend(ctx, len(keys)*actionsPerKey); err != nil {
		return Enrolment{}, err
	}
	err = s.asStaff(ctx, id, caller, Assistant, func(tx pgx.Tx, c *Contest) error {
		if result, err = c.planEnrolment(ctx, tx, keys); err != nil || len(result.Added) == 0 {
			return err
		}
		for _, e := range result.Added {
			e.ID, e.Code = uuid.New(), newCode()
		}
		return c.insertEntrants(ctx, tx, result.Added)
	})
	return result, err
}

// PreviewEnrolment answers as [Store.Enrol] would, but stores nothing. New entrants have no id or code.
func (s *Store) PreviewEnrolment(ctx context.Context, id string, caller uuid.UUID, keys []string) (Enrolment, error) {
	c, err := s.GetForStaff(ctx, id, caller)
	if err == nil {
		err = meter.Spend(ctx, len(keys)*meter.ActionsPerRowShown)
	}
	if err != nil {
		return Enrolment{}, err
	}
	return c.planEnrolment(ctx, s.db, keys)
}

func (c *Contest) planEnrolment(ctx context.Context, q pg.Querier, keys []string) (plan Enrolment, err error) {
	if err := cmp.Or(c.CheckHasRoster("keys"), c.checkNotClosed()); err != nil {
		return Enrolment{}, err
	}
	found, err := pg.Collect(ctx, q, c.scanEntrant, `
		select `+entrantColumns+` from unnest($2::bytea[]) with ordinality as wanted(digest, position)
		left join lateral (select * from contest_entrants where key_sha256 = digest`+onlyIfInContest+` offset 0) e on true
		order by position`, c.ID, lists.Map(keys, keyDigest))
	if err != nil {
		return Enrolment{}, fmt.Errorf("looking up keys: %w", err)
	}
	for i := range found {
		e := &found[i]
		if plan.Entrants = append(plan.Entrants, e); e.ID == uuid.Nil {
			e.Key, plan.Added = keys[i], append(plan.Added, e)
		}
	}
	if count := c.EntrantCount + len(plan.Added); count > MaxRoster {
		return Enrolment{}, codes.InvalidField("keys", "would make a roster of %d, and the limit is %d", count, MaxRoster)
	}
	return plan, nil
}

// CheckHasRoster refuses a field that has keys, in a contest that has none.
func (c *Contest) CheckHasRoster(field string) error {
	if !c.Roster {
		return codes.InvalidField(field, `can be given only in a contest whose access is "roster"; anyone may join this one`)
	}
	return nil
}

func (c *Contest) insertEntrants(ctx context.Context, tx pgx.Tx, entrants []*Entrant) error {
	var ids, keys, folded, issued []string
	storage := 0
	for i, e := range entrants {
		ids, keys, folded, issued = append(ids, e.ID.String()), append(keys, e.Key), append(folded, accounts.NameKey(e.Key)), append(issued, e.Code)
		storage += meter.SmallRowBytes + len(keys[i]) + len(folded[i])
	}
	if err := c.record(ctx, tx, LogEntry{Action: "entrants_added", To: strconv.Itoa(len(entrants))}); err != nil {
		return err
	}
	if err := meter.TakeStorage(ctx, storage); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, `
		with added as (
			insert into contest_entrants (contest_id, id, key, folded_key, key_sha256, code, code_sha256)
			select $1, id, key, folded, digest, code, code_digest
			from unnest($2::text[]::uuid[], $3::text[], $4::text[], $5::bytea[], $6::text[], $7::bytea[])
			     with ordinality as given(id, key, folded, digest, code, code_digest, position) order by position
		)
		update contests set entrant_count = entrant_count + $8 where id = $1`,
		c.ID, ids, keys, folded, lists.Map(keys, keyDigest), issued, lists.Map(issued, codeDigest), len(entrants))
	if err != nil {
		return fmt.Errorf("adding entrants: %w", err)
	}
	return nil
}

func (c *Contest) changeKey(ctx context.Context, tx pgx.Tx, e *Entrant, key string) error {
	if err := c.CheckHasRoster("key"); err != nil {
		return err
	}
	key = trimKey(key)
	folded, err := FoldKey(key)
	if err != nil {
		return codes.InvalidField("key", "%s", err)
	}
	_, err = tx.Exec(ctx, `update contest_entrants set key = $2, folded_key = $3, key_sha256 = $4 where id = $1`, e.ID, key, folded, keyDigest(key))
	if pg.Violates(err, "contest_entrants_by_key") {
		return codes.InvalidField("key", "is another entrant's; if they have not played, remove them first")
	}
	return err
}

// cleanKeys trims keys, and drops blank ones and repeats. Its faults give positions as they were sent.
func cleanKeys(given []string) (keys []string, err error) {
	var f domain.Faults
	seen, count := make(map[string]bool), 0
	for i, key := range given {
		if key = trimKey(key); key == "" {
			continue
		}
		if count++; count > maxKeysAtOnce {
			return nil, codes.InvalidField("keys", "must hold at most %d keys; send the rest in another request", maxKeysAtOnce)
		}
		if folded, err := FoldKey(key); err != nil {
			f.Add(fmt.Sprintf("keys[%d]", i), "%s", err)
		} else if !seen[folded] {
			seen[folded], keys = true, append(keys, key)
		}
	}
	if count == 0 {
		f.Add("keys", "must hold at least one key that is not blank")
	}
	return keys, f.Err()
}

// FoldKey returns a text that is equal for keys that count as one. Its error says why a key
// cannot be one, in words that follow the key's name.
func FoldKey(key string) (string, error) {
	if strings.ContainsRune(key, unicode.ReplacementChar) {
		return "", fmt.Errorf("is damaged: %s has U+FFFD in place of a letter; save the list as UTF-8 and send it again", domain.Quote(key))
	}
	var f domain.Faults
	if f.CheckText("key", key, 1, maxKeyLength); len(f) > 0 {
		return "", errors.New(f[0].Detail)
	}
	return accounts.NameKey(key), nil
}

func trimKey(key string) string { return strings.TrimFunc(key, isBlank) }

// isBlank includes the byte order mark and the other invisible characters that come with pasted text.
func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func keyDigest(key string) []byte {
	digest := sha256.Sum256([]byte(accounts.NameKey(key)))
	return digest[:]
}

// ReissueCode gives an entrant a new code in place of the old, for the staff.
// The entrant's present player stays until someone else joins with it.
func (s *Store) ReissueCode(ctx context.Context, id string, caller, entrant uuid.UUID) (reissued Entrant, err error) {
	err = s.asStaff(ctx, id, caller, Assistant, func(tx pgx.Tx, c *Contest) error {
		if reissued, err = c.entrant(ctx, tx, entrant); err != nil {
			return err
		}
		if err := c.checkNotClosed(); err != nil {
			return err
		}
		reissued.Code = newCode()
		_, err := tx.Exec(ctx, `update contest_entrants set code = $2, code_sha256 = $3, code_used = false where id = $1`, entrant, reissued.Code, codeDigest(reissued.Code))
		if err != nil {
			return err
		}
		return c.record(ctx, tx, LogEntry{Action: "code_replaced", Entrant: entrant})
	})
	return reissued, err
}

// newCode returns 80 random bits in Crockford's base 32, as four groups of four.
func newCode() string {
	const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	var code [16]byte
	_, _ = rand.Read(code[:]) // it never fails
	for i, b := range code {
		code[i] = alphabet[int(b)%len(alphabet)]
	}
	return fmt.Sprintf("%s-%s-%s-%s", code[:4], code[4:8], code[8:12], code[12:])
}

// codeDigest forgives case, spaces, dashes and the letters that look like digits.
func codeDigest(code string) []byte {
	digest := sha256.Sum256([]byte(strings.Map(func(r rune) rune {
		switch r = unicode.ToUpper(r); {
		case isBlank(r) || unicode.Is(unicode.Dash, r):
			return -1
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		}
		return r
	}, code)))
	return digest[:]
}
