package contests

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/gate"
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
	Entrants []Entrant
	Added    int // how many of them are new
}

// AddEntrants adds keys to a roster, all or nothing. One that is already there stays as it is.
func (s *Store) AddEntrants(ctx context.Context, id string, organizer uuid.UUID, keys []string) (result Enrolment, err error) {
	if keys, err = cleanKeys(keys); err != nil {
		return Enrolment{}, err
	}
	if err := meter.Spend(ctx, len(keys)*actionsPerKey); err != nil {
		return Enrolment{}, err
	}
	digests := lists.Map(keys, keyDigest)
	err = s.asOrganizer(ctx, id, organizer, gate.Alone, func(tx pgx.Tx, c *Contest) error {
		if !c.Roster {
			return codes.InvalidField("keys", `are for a contest whose access is "roster"; anyone may join this one`)
		}
		if err := c.checkNotClosed(); err != nil {
			return err
		}
		if err := meter.TakeStorage(ctx, storageOfKeys(keys)); err != nil {
			return err
		}
		if result.Added, err = c.addKeys(ctx, tx, keys, digests); err != nil {
			return err
		}
		result.Entrants, err = pg.Collect(ctx, tx, c.scanEntrant, `
			select e.* from unnest($2::bytea[]) with ordinality as wanted(digest, position),
			lateral (`+selectEntrants+`key_sha256 = digest`+onlyIfInContest+` offset 0) e order by position`, c.ID, digests)
		return err
	})
	return result, err
}

func storageOfKeys(keys []string) (bytes int) {
	for _, key := range keys {
		bytes += meter.SmallRowBytes + len(key) + len(accounts.NameKey(key))
	}
	return bytes
}

func (c *Contest) addKeys(ctx context.Context, tx pgx.Tx, keys []string, digests [][]byte) (added int, err error) {
	issued := lists.Map(keys, func(string) string { return newCode() })
	var count int
	err = tx.QueryRow(ctx, `
		with added as (
			insert into contest_entrants (id, contest_id, key, folded_key, key_sha256, code, code_sha256)
			select gen_random_uuid(), $1, key, folded, digest, code, code_digest
			from unnest($2::text[], $3::text[], $4::bytea[], $5::text[], $6::bytea[])
			     with ordinality as given(key, folded, digest, code, code_digest, position) order by position
			on conflict (key_sha256, contest_id) where key_sha256 is not null do nothing returning id
		)
		update contests set entrant_count = entrant_count + (select count(*) from added) where id = $1 returning entrant_count`,
		c.ID, keys, lists.Map(keys, accounts.NameKey), digests, issued, lists.Map(issued, codeDigest)).Scan(&count)
	if err != nil {
		return 0, fmt.Errorf("adding entrants: %w", err)
	}
	if count > MaxRoster {
		return 0, codes.InvalidField("keys", "would make a roster of %d, and the limit is %d", count, MaxRoster)
	}
	return count - c.EntrantCount, nil
}

// cleanKeys trims keys, and drops blank ones and repeats. Its faults give positions as they were sent.
func cleanKeys(given []string) (keys []string, err error) {
	var f domain.Faults
	seen, count := make(map[string]bool), 0
	for i, key := range given {
		if key = strings.TrimFunc(key, isBlank); key == "" {
			continue
		}
		if count++; count > maxKeysAtOnce {
			return nil, codes.InvalidField("keys", "must hold at most %d keys; send the rest in another request", maxKeysAtOnce)
		}
		if checkKey(&f, fmt.Sprintf("keys[%d]", i), key); len(f) == 0 && !seen[accounts.NameKey(key)] {
			seen[accounts.NameKey(key)], keys = true, append(keys, key)
		}
	}
	if count == 0 {
		f.Add("keys", "must hold at least one key that is not blank")
	}
	return keys, f.Err()
}

func checkKey(f *domain.Faults, field, key string) {
	if strings.ContainsRune(key, unicode.ReplacementChar) {
		f.Add(field, "is damaged: %s has U+FFFD in place of a letter; save the list as UTF-8 and send it again", domain.Quote(key))
		return
	}
	f.CheckText(field, key, 1, maxKeyLength)
}

// isBlank includes the byte order mark and the zero-width space, which come with pasted text.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }

func keyDigest(key string) []byte {
	digest := sha256.Sum256([]byte(accounts.NameKey(key)))
	return digest[:]
}

// ReissueCode gives an entrant a new code in place of the old, for the organizer.
// The entrant's present player stays until someone else joins with it.
func (s *Store) ReissueCode(ctx context.Context, id string, organizer, entrant uuid.UUID) (reissued Entrant, err error) {
	if err := meter.TakeStorage(ctx, meter.SmallRowBytes); err != nil {
		return Entrant{}, err
	}
	err = s.asOrganizer(ctx, id, organizer, gate.Alone, func(tx pgx.Tx, c *Contest) error {
		if reissued, err = c.entrant(ctx, tx, entrant); err != nil {
			return err
		}
		if err := c.checkNotClosed(); err != nil {
			return err
		}
		reissued.Code = newCode()
		_, err := tx.Exec(ctx, `update contest_entrants set code = $2, code_sha256 = $3, code_used = false where id = $1`, entrant, reissued.Code, codeDigest(reissued.Code))
		return err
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
