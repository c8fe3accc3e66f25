package store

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
)

// planEachSearch lets Postgres look at the words. It finds a rare one through the
// index of words, and a common one by walking the list.
const planEachSearch = `select set_config('plan_cache_mode', 'force_custom_plan', true), set_config('jit', 'off', true)`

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
func searchBuiltins(ctx context.Context, q querier, builtins []domain.Builtin, words string) ([]domain.Builtin, error) {
	matching, err := collect(ctx, q, pgx.RowTo[int], `
		select number from unnest($1::text[]) with ordinality as builtin(texts, number)
		where words_of(texts) @@ to_tsquery('simple', $2) order by number`,
		lists.Map(builtins, func(b domain.Builtin) string { return b.ID + " " + b.Title + " " + b.Description }), searchFor(words))
	return lists.Map(matching, func(number int) domain.Builtin { return builtins[number-1] }), err
}
