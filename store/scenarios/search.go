package scenarios

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/jackc/pgx/v5"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/pg"
)

const (
	hasWords = `words @@ (select to_tsquery('simple', @words))`
	// searchWalk is how many scenarios a search tries in order before it uses the index of words.
	searchWalk = 1000
	// preferIndexOfWords allows only bitmap scans, since a GIN index has no other kind.
	preferIndexOfWords = `select set_config('enable_indexscan', 'off', true), set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)`
)

// searchPublished finds common words by walking the list, and rare ones through the
// index. Postgres cannot choose for itself, since it cannot tell how common a prefix is.
func searchPublished(ctx context.Context, q pg.Querier, query Query) ([]listedScenario, error) {
	scan := pgx.RowToStructByPos[listedScenario]
	sql, args := listPublished(query, "true", searchWalk)
	args["wanted"] = query.Limit + 1
	found, err := pg.CollectInIndexOrder(ctx, q, scan, `select id, json_bytes from (`+sql+`) walk where `+hasWords+` limit @wanted`, args)
	if err != nil || len(found) > query.Limit {
		return found, err
	}
	sql, args = listPublished(query, hasWords, query.Limit+1)
	return pg.CollectUnder(ctx, q, preferIndexOfWords, scan, `select id, json_bytes from (`+sql+`) page`, args)
}

// searchFor turns what a person typed into a tsquery that requires a word beginning
// with each of theirs. Only letters, marks and digits pass, so none of it is syntax.
func searchFor(typed string) string {
	words := strings.FieldsFunc(norm.NFC.String(typed), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	return strings.Join(lists.Map(words, inAnyCase), " & ")
}

// inAnyCase spells a word out in each usual case, because Postgres ignores case only
// in ASCII if the database has the C locale.
func inAnyCase(word string) string {
	spellings := []string{word}
	if strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII }) {
		spellings = append(spellings, cases.Lower(language.Und).String(word), strings.ToUpper(word), cases.Title(language.Und).String(word))
		slices.Sort(spellings)
	}
	return `('` + strings.Join(slices.Compact(spellings), `':* | '`) + `':*)`
}

// searchBuiltins asks Postgres, so that built-in scenarios match as published ones do.
func searchBuiltins(ctx context.Context, q pg.Querier, builtins []domain.Builtin, words string) ([]domain.Builtin, error) {
	matching, err := pg.Collect(ctx, q, pgx.RowTo[int], `
		select number from unnest($1::text[]) with ordinality as builtin(texts, number)
		where words_of(texts) @@ to_tsquery('simple', $2) order by number`,
		lists.Map(builtins, func(b domain.Builtin) string { return b.ID + " " + b.Title + " " + b.Description }), searchFor(words))
	return lists.Map(matching, func(number int) domain.Builtin { return builtins[number-1] }), err
}
