package main

import (
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/lab"
)

// The floor is the least that any durable move needs of Postgres: one statement
// that checks a game's version and appends one event, in a commit of its own.
// Each client goes round a hundred games of its own.
const (
	floorSchema = `
		drop table if exists heads, log;
		create table heads (game uuid primary key, version int not null);
		create table log (game uuid, version int, type text, data jsonb, primary key (game, version));
		insert into heads select md5(number::text)::uuid, 0 from generate_series(0, 100 * %d) as number;
		analyze heads`
	floorScript = `
\set number 100 * :client_id + :done % 100
\set expected :done / 100
\set done :done + 1
with head as (update heads set version = version + 1 where game = md5(:number::text)::uuid and version = :expected returning *)
insert into log select game, version, 'ant_placed', '{"ant_type": "thrower", "place": "tunnel_0_0"}' from head;`
)

// floor returns the commits a second that Postgres alone makes.
func (b *bench) floor(database lab.Database, clients int) float64 {
	database.Exec(fmt.Sprintf(floorSchema, clients))
	command := exec.Command(filepath.Join(b.Cluster.BinDir, "pgbench"), "--no-vacuum", "--protocol=prepared", "--define=done=0", "--file=-",
		fmt.Sprint("--client=", clients), fmt.Sprint("--jobs=", min(clients, 2)), fmt.Sprint("--time=", math.Ceil(b.Duration.Seconds())), string(database))
	command.Stdin = strings.NewReader(floorScript)
	return lab.NumberAfter("tps =", lab.Output(command))
}
