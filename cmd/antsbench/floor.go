package main

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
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

var commitRate = regexp.MustCompile(`(?m)^(?:tps = )?([\d.]+)`)

// floor returns the commits a second that Postgres alone makes.
func (l *lab) floor(ctx context.Context, databaseURL string, clients int) (float64, error) {
	count, seconds := strconv.Itoa(clients), strconv.Itoa(int(l.Duration.Seconds()))
	command := exec.CommandContext(ctx, l.Floor, databaseURL, count, seconds)
	if l.Floor == "" {
		if err := execSQL(ctx, databaseURL, fmt.Sprintf(floorSchema, clients)); err != nil {
			return 0, err
		}
		command = exec.CommandContext(ctx, l.cluster.Program("pgbench"), "--no-vacuum", "--protocol=prepared", "--define=done=0", "--file=-",
			"--client="+count, "--jobs="+strconv.Itoa(min(clients, 2)), "--time="+seconds, databaseURL)
		command.Stdin = strings.NewReader(floorScript)
	}
	output, err := command.CombinedOutput()
	if err != nil {
		return 0, fmt.Errorf("measuring the floor: %w\n%s", err, output)
	}
	rate := commitRate.FindSubmatch(output)
	if rate == nil {
		return 0, fmt.Errorf("the floor printed no rate:\n%s", output)
	}
	return strconv.ParseFloat(string(rate[1]), 64)
}
