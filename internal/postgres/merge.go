package postgres

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
)

// Selection says whose rows to take from a dump.
type Selection struct {
	// Only lists namespaces. Empty, it stands for all but those of Except.
	Only, Except []string
}

// tables are in the order of their foreign key. Each has the body of a trigger that drops the rows which the
// database has already. A run that outlived its database is stored again under a new ID, so names count, not IDs.
var tables = []struct{ name, trigger string }{
	{"results", `
  IF EXISTS (SELECT FROM public.results WHERE parent = NEW.parent AND name = NEW.name) THEN RETURN NULL; END IF;`},
	{"records", `
  IF EXISTS (SELECT FROM public.records WHERE parent = NEW.parent AND result_name = NEW.result_name AND name = NEW.name)
    THEN RETURN NULL; END IF;
  SELECT id INTO NEW.result_id FROM public.results WHERE parent = NEW.parent AND name = NEW.result_name;
  IF NOT FOUND THEN RETURN NULL; END IF;`},
}

// beginMerge takes the table and its trigger. While a table is empty, the planner would choose to scan it for each row.
const beginMerge = `BEGIN;
SET LOCAL enable_seqscan = off;
CREATE FUNCTION pg_temp.merge_row() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  IF TG_ARGV[0] <> '' AND NOT NEW.parent = ANY (string_to_array(TG_ARGV[0], ','))
    OR NEW.parent = ANY (string_to_array(TG_ARGV[1], ',')) THEN RETURN NULL; END IF;%[2]s
  RETURN NEW;
END $$;
CREATE TRIGGER helm_osp_merge BEFORE INSERT ON public.%[1]s
  FOR EACH ROW EXECUTE FUNCTION pg_temp.merge_row(:'only', :'except');`

// mergeScript commits only if pg_restore has ended well. It then reads the rest of the dump, which is still being sent.
const mergeScript = connect + `{
  printf '%s\n' "$2"
  pg_restore --data-only --table="$1" --file=- && cat >/dev/null &&
    echo "DROP TRIGGER helm_osp_merge ON public.$1; COMMIT;"
} | sql --set=only="$3" --set=except="$4"`

var committed = regexp.MustCompile(`(?s)\nCOPY (\d+)\n.*\nCOMMIT$`)

// Merge adds the rows of a dump that the database lacks, and returns the number of new records. It changes and
// deletes no row, so it can be repeated. The tables stay those of the running release, which may be newer.
func (d *Database) Merge(ctx context.Context, dump func(io.Writer) error, selection Selection) (added int, _ error) {
	state, err := d.State(ctx)
	if err != nil {
		return 0, err
	}
	if !state.HasTables { // results.database.autoMigration is off.
		if _, err := d.container.Feed(ctx, dump, connect+`pg_restore --schema-only --no-owner --no-privileges `+
			`--no-comments --single-transaction --dbname="$PGDATABASE" && cat >/dev/null`); err != nil {
			return 0, fmt.Errorf("creating the tables: %w", err)
		}
	}
	for _, table := range tables {
		output, err := d.container.Feed(ctx, dump, mergeScript, table.name,
			fmt.Sprintf(beginMerge, table.name, table.trigger),
			strings.Join(selection.Only, ","), strings.Join(selection.Except, ","))
		if err != nil {
			return 0, fmt.Errorf("restoring the table %s: %w", table.name, err)
		}
		match := committed.FindStringSubmatch(output)
		if match == nil {
			return 0, fmt.Errorf("restoring the table %s: pg_restore did not read the whole dump, "+
				"which may be from a newer PostgreSQL than the one that runs", table.name)
		}
		if added, err = strconv.Atoi(match[1]); err != nil {
			return 0, err
		}
	}
	return added, nil
}
