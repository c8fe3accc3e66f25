package api_test

import (
	"fmt"
	"io"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The harness connects with synchronous_commit off, as a careless operator might.
func TestEveryWriteIsDurableWhateverTheDatabasesDefault(t *testing.T) {
	t.Parallel()
	c := start(t)
	c.exec(`
		create function require_durable() returns trigger language plpgsql as $$ begin
			if current_setting('synchronous_commit') = 'off' then raise 'a write to % is not durable', tg_table_name; end if;
			return null;
		end $$;
		do $$ declare name text; begin
			for name in select tablename from pg_tables where schemaname = current_schema() loop
				execute format('create constraint trigger durable after insert or update or delete on %I
					deferrable initially deferred for each row execute function require_durable()', name);
			end loop;
		end $$`)
	for i, o := range operations() {
		if o.method != http.MethodGet {
			w := c.newWorld(fmt.Sprint("p", i))
			assert.Less(t, w.try(o, w.pathFor(o), o.example()).status, http.StatusInternalServerError, o.OperationID)
		}
	}
	assert.NotContains(t, c.server.log.String(), "not durable")
}

func TestAServerThatALaterReleaseShutsOutRefusesEverything(t *testing.T) {
	t.Parallel()
	w := start(t).newWorld("ada")
	w.contests()
	stream, err := w.server.http.Do(w.request(http.MethodGet, "/v1/games/"+w.game+"/stream", nil))
	require.NoError(t, err)
	defer stream.Body.Close()

	w.exec(`update schema_compatibility set oldest_program = 1000`)
	_, err = io.ReadAll(stream.Body)
	require.NoError(t, err, "the stream ends")
	for _, o := range operations() {
		if !o.isStream() && o.OperationID != "checkHealth" {
			assert.Contains(t, w.try(o, w.pathFor(o), o.example()).refused("unavailable").Detail, "older than its database")
		}
	}
}
