package store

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
	"github.com/antsvsbees/ants/store/internal/lists"
)

// MaxRoster is how many keys a contest may have.
const MaxRoster = 5000

const (
	maxKeyLength  = 254
	maxKeysAtOnce = 1000
	// actionsPerKey is what it costs to add a key to a roster; see [Meter].
	actionsPerKey = 400
)

// AddEntrants adds keys to a roster, all or nothing, and returns their entrants in the
// same order. Each has a new code, unless someone has already joined as that entrant.
func (s *Store) AddEntrants(ctx context.Context, id string, organizer uuid.UUID, keys []string) (entrants []Entrant, err error) {
	if keys, err = cleanKeys(keys); err != nil {
		return nil, err
	}
	if err := Spend(ctx, len(keys)*actionsPerKey); err != nil {
		return nil, err
	}
	digests, codes := lists.Map(keys, keyDigest), lists.Map(keys, func(string) string { return newCode() })
	err = s.asOrganizer(ctx, id, organizer, alone, func(tx pgx.Tx, c *Contest) error {
		if !c.Roster {
			return invalid("keys", `are for a contest whose access is "roster"; anyone may join this one`)
		}
		if err := c.checkNotClosed(); err != nil {
			return err
		}
		if err := takeStorage(ctx, storageOfKeys(keys)); err != nil {
			return err
		}
		if err := c.addKeys(ctx, tx, keys, digests, codes); err != nil {
			return err
		}
		entrants, err = collect(ctx, tx, c.scanEntrant, `
			select e.* from unnest($2::bytea[]) with ordinality as wanted(digest, position),
			lateral (`+selectEntrants+`key_sha256 = digest`+onlyIfInContest+` offset 0) e order by position`, c.ID, digests)
		return err
	})
	if err != nil {
		return nil, err
	}
	for i := range entrants {
		if !entrants[i].Joined {
			entrants[i].Code = codes[i]
		}
	}
	return entrants, nil
}

func storageOfKeys(keys []string) (bytes int) {
	for _, key := range keys {
		bytes += smallRowBytes + len(key) + len(nameKey(key))
	}
	return bytes
}

func (c *Contest) addKeys(ctx context.Context, tx pgx.Tx, keys []string, digests [][]byte, codes []string) error {
	_, err := tx.Exec(ctx, `
		insert into contest_entrants as e (id, contest_id, key, folded_key, key_sha256, code_sha256)
		select gen_random_uuid(), $1, key, folded, digest, code
		from unnest($2::text[], $3::text[], $4::bytea[], $5::bytea[]) with ordinality as given(key, folded, digest, code, position) order by position
		on conflict (key_sha256, contest_id) where key_sha256 is not null do update set code_sha256 = excluded.code_sha256 where not e.joined`,
		c.ID, keys, lists.Map(keys, nameKey), digests, lists.Map(codes, codeDigest))
	if err != nil {
		return fmt.Errorf("adding entrants: %w", err)
	}
	var count int
	err = tx.QueryRow(ctx, `
		update contests set entrant_count = (select count(*) from contest_entrants where contest_id = $1) where id = $1
		returning entrant_count`, c.ID).Scan(&count)
	if err == nil && count > MaxRoster {
		return invalid("keys", "would make a roster of %d, and the limit is %d", count, MaxRoster)
	}
	return err
}

// cleanKeys trims keys and drops the blank ones. Its faults give positions as they were sent.
func cleanKeys(given []string) (keys []string, err error) {
	var f domain.Faults
	first := make(map[string]int)
	for i, key := range given {
		if key = strings.TrimFunc(key, isBlank); key == "" {
			continue
		}
		if keys = append(keys, key); len(keys) > maxKeysAtOnce {
			return nil, invalid("keys", "must hold at most %d keys; send the rest in another request", maxKeysAtOnce)
		}
		field := fmt.Sprintf("keys[%d]", i)
		f.CheckText(field, key, 1, maxKeyLength)
		if len(key) > maxKeyLength*4 { // already refused, and costly to fold
			continue
		}
		if at, repeated := first[nameKey(key)]; repeated {
			f.Add(field, "repeats keys[%d], %q; keys are compared without case", at, key)
		} else {
			first[nameKey(key)] = i
		}
	}
	if len(keys) == 0 {
		f.Add("keys", "must hold at least one key that is not blank")
	}
	return keys, f.Err()
}

// isBlank includes the byte order mark and the zero-width space, which come with pasted text.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }

func keyDigest(key string) []byte {
	digest := sha256.Sum256([]byte(nameKey(key)))
	return digest[:]
}

// ReissueCode gives an entrant a new code in place of the old, for the organizer.
// The entrant's present player stays until someone else joins with it.
func (s *Store) ReissueCode(ctx context.Context, id string, organizer, entrant uuid.UUID) (reissued Entrant, err error) {
	if err := takeStorage(ctx, smallRowBytes); err != nil {
		return Entrant{}, err
	}
	err = s.asOrganizer(ctx, id, organizer, alone, func(tx pgx.Tx, c *Contest) error {
		if reissued, err = c.entrant(ctx, tx, entrant); err != nil {
			return err
		}
		if err := c.checkNotClosed(); err != nil {
			return err
		}
		reissued.Code = newCode()
		_, err := tx.Exec(ctx, `update contest_entrants set code_sha256 = $2, code_used = false where id = $1`, entrant, codeDigest(reissued.Code))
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
