package accounts_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestNamesAreCleanedOrRefused(t *testing.T) {
	t.Parallel()
	longest := strings.Repeat("é", 32)
	for given, want := range map[string]string{
		"  Ada  ": "Ada", "7-of_9.": "7-of_9.", "Jose\u0301": "José", "Жанна": "Жанна", "蟻ant": "蟻ant", "हिन्दी": "हिन्दी", longest: longest,
		"علی\u200cرضا": "علی\u200cرضا", "ශ්\u200dරී": "ශ්\u200dරී", "क्\u200cष": "क्\u200cष", "ジョン・スミス": "ジョン・スミス", "ｼﾞｮﾝ･ｽﾐｽ": "ｼﾞｮﾝ・ｽﾐｽ", "Gal·la": "Gal·la",
	} {
		name, err := accounts.CleanName(given)
		require.NoError(t, err, given)
		assert.Equal(t, want, name)
	}
	for _, given := range []string{
		"", " ", longest + "e", "_ada", "\u0301a", "a b", "a/b", "a\x00", "a\xff", "a\u200db", "a\u3164", "a\ufe0f", "🐜", "p\u0430ul", "\u03bfscar",
		"a\u200cb", "علی\u200c", "\u200cعلی", "علی\u200c\u200cرضا", "دار\u200cا", "علی\u200dرضا", "क्\u200d\u200dष", "a・b", "・ア", "a·b",
	} {
		_, err := accounts.CleanName(given)
		assert.Equal(t, domain.CodeInvalid, domain.CodeOf(err), "%q", given)
	}
}

func TestARefusedCharacterIsShownPlainly(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"o'neil": "not ' (U+0027)", `\a`: `not \ (U+005C)`, "a b": "not a space", "a\u00a0b": "not U+00A0", "a\u200db": "joiner (U+200D) only after",
	} {
		_, err := accounts.CleanName(name)
		assert.ErrorContains(t, err, want)
	}
}

func TestNamesThatDifferInCaseOrFormAreOne(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	for name, twin := range map[string]string{
		"José": " JOSE\u0301 ", "Straße": "STRASSE", "ada": "ａｄａ", "Οδός": "ΟΔΌΣ",
		"علی\u200cرضا": "علیرضا", "क्ष": "क्\u200dष", "അവൻ": "അവന്\u200d", "সৎ": "সত্\u200d", "सुऱ्या": "सुर्\u200dया", "ア・イ": "ｱ･ｲ",
	} {
		id := s.SignUp(name)
		_, err := s.Accounts.SignUp(t.Context(), accounts.SignUp{Name: &twin})
		storetest.RequireCode(t, codes.NameTaken, err)
		player, err := s.Accounts.FindPlayer(t.Context(), twin)
		require.NoError(t, err)
		assert.Equal(t, []any{id, name}, []any{player.ID, player.Name})
	}
	_, err := s.Accounts.FindPlayer(t.Context(), "ada\x00\xff'")
	storetest.RequireCode(t, codes.NotFound, err)

	guest, err := s.Accounts.SignUp(t.Context(), accounts.SignUp{})
	require.NoError(t, err)
	assert.Regexp(t, `^guest-[a-z2-7]{8}$`, guest.Player.Name)
}

func TestOneOfSeveralGetsAName(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	errs := storetest.AtOnce(4, func(int) error {
		_, err := s.Accounts.SignUp(t.Context(), accounts.SignUp{Name: new("ada")})
		return err
	})
	assert.ElementsMatch(t, []domain.Code{"", codes.NameTaken, codes.NameTaken, codes.NameTaken}, lists.Map(errs, domain.CodeOf))
	assert.Equal(t, 1, s.Count(`select count(*) from tokens`))
}

func TestANewNameShowsEverywhere(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	s.SignUp("bob")
	s.MustFinish(ada, storetest.GiveUp)
	game := s.MustFinish(ada, storetest.Win)

	_, err := s.Accounts.Rename(t.Context(), ada, "BOB")
	storetest.RequireCode(t, codes.NameTaken, err)
	_, err = s.Accounts.Rename(t.Context(), ada, "ADA")
	require.NoError(t, err)
	player, err := s.Accounts.Rename(t.Context(), ada, "Grace")
	require.NoError(t, err)
	assert.Equal(t, []any{"Grace", 2, 1}, []any{player.Name, player.GamesFinished, player.GamesWon})

	assert.Equal(t, "Grace", s.Read(game).Player)
	bests, err := s.Boards.ListBests(t.Context(), ada)
	require.NoError(t, err)
	require.Len(t, bests, 1)
	assert.Equal(t, []any{"Grace", game.ID, 1}, []any{bests[0].Player, bests[0].GameID, bests[0].Rank})
	assert.NotEqual(t, ada, s.SignUp("ada"))
}
