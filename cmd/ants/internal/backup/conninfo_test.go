package backup

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/pg"
)

func TestLibpqGetsItsOwnSettingsAndNoPassword(t *testing.T) {
	t.Parallel()
	for url, want := range map[string]string{
		"postgres://ada:s?cret@db.example:5432/ants?pool_max_conns=4&sslmode=verify-full&default_query_exec_mode=exec&pgbouncer=true": `dbname='ants' host='db.example' port='5432' sslmode='verify-full' user='ada'`,
		"postgresql://ada@one:1,two:2/it's?password=secret&options=-c%20a%3Db+c":                                                      `dbname='it\'s' host='one,two' options='-c a=b+c' port='1,2' target_session_attrs='primary' user='ada'`,
		"postgres://ada@one:1,two:2/ants?target_session_attrs=standby":                                                                `dbname='ants' host='one,two' port='1,2' target_session_attrs='standby' user='ada'`,
		"postgres://ada@db:1/ants?ssl=true":                                                                                           `dbname='ants' host='db' port='1' sslmode='require' user='ada'`,
		`host=db port=1 user=ada dbname=ants password='x\' sslmode=disable' options = '-c a=\'b\'' pool_max_conns=4`:                  `dbname='ants' host='db' options='-c a=\'b\'' port='1' user='ada'`,
	} {
		config, err := pg.ParseURL(url)
		require.NoError(t, err)
		assert.Equal(t, want, connInfo(url, config, ""))
	}
}

func TestLibpqTrustsTheAuthoritiesThatPgxDoes(t *testing.T) {
	t.Parallel()
	for query, want := range map[string]string{
		"sslmode=verify-full&sslrootcert=": `sslmode='verify-full' sslrootcert='roots.pem' user`,
		"sslrootcert=system":               `sslmode='verify-full' sslrootcert='roots.pem' user`,
		"sslmode=disable":                  `sslmode='disable' user`,
		"sslmode=require&sslrootcert=":     `sslmode='require' sslrootcert='' user`,
	} {
		url := "postgres://ada@db.example/ants?" + query
		config, err := pg.ParseURL(url)
		require.NoError(t, err)
		assert.Contains(t, connInfo(url, config, "roots.pem"), want)
	}
}
