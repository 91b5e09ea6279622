package images

import (
	"context"
	"io"
	"path/filepath"
)

// PostgreSQL13 returns the database of OpenShift Pipelines 1.20 and older. Its server is among the optional programs
// of hack/tools.sh, so Build leaves it to the test that needs it.
func PostgreSQL13(ctx context.Context, progress io.Writer) (Image, error) {
	return recipe{
		name: "postgresql-13", inputs: []string{"postgresql13.go", "debian.go", "programs.go", "run-postgresql"},
		fill: func(ctx context.Context, files *layer) ([]string, error) {
			return addRunPostgreSQL(files), assemble(ctx, files, busybox, postgreSQL13)
		},
	}.build(ctx, progress)
}

func postgreSQL13(ctx context.Context, files *layer) error {
	server, err := locate("postgres13")
	if err != nil {
		return err
	}
	home := filepath.Join(server, "../..")
	paths := []string{home + "/lib/plpgsql.so", home + "/lib/dict_snowball.so"}
	for _, name := range postgreSQLPrograms {
		paths = append(paths, home+"/bin/"+name)
		files.link("/usr/bin/"+name, home+"/bin/"+name)
	}
	files.copyTree(home+"/share", home+"/share")
	return addInPlace(ctx, files, paths...)
}
