package health

import (
	"context"
	"errors"
	"fmt"
	"regexp"

	"github.com/openshift-pipelines/helm-osp/internal/results"
	"github.com/openshift-pipelines/helm-osp/pkg/finding"
)

// Database asks Results to query its database.
func Database(ctx context.Context, api results.API, namespace string) (finding.List, error) {
	err := api.Ping(ctx)
	if failure, is := errors.AsType[results.QueryError](err); is {
		return finding.List{unreachable(namespace, failure.Cause)}, nil
	}
	if errors.Is(err, results.ErrNoPod) {
		return nil, nil // The check of the workloads reports this.
	}
	return nil, err
}

func unreachable(namespace, cause string) finding.Finding {
	return databaseUnreachable.At(Member{Kind: "Deployment", Name: results.APIName}.Place(namespace),
		fmt.Sprintf("it cannot query its database: %.400s", cause),
		"Check that the database is running, that no NetworkPolicy blocks it, and that it accepts the password in "+
			"the Secret. The built-in database sets its password from that Secret whenever its pod starts. "+
			fmt.Sprintf("Then restart the API:\noc -n %s rollout restart deployment/%s", namespace, results.APIName))
}

// These match the error messages of pgx, the driver in the API, and of PostgreSQL.
var (
	cannotConnect = regexp.MustCompile(`failed to connect to (?:[^"\\\n]|\\.)*`)
	noSpace       = regexp.MustCompile(`No space left on device`)
)

// APILog reports an API pod that is not ready because of the database, according to its log. The API does not start
// serving until it has connected.
func APILog(namespace, log string) finding.List {
	causes := cannotConnect.FindAllString(log, -1)
	if causes == nil {
		return nil
	}
	return finding.List{unreachable(namespace, causes[len(causes)-1])}
}

// Volume is the PersistentVolumeClaim of the built-in database.
type Volume struct {
	Namespace, Claim string
	// Requested is the claim's size. Capacity and Free are 0 where the kubelet has not measured them.
	Requested, Capacity, Free int64
	// Log is that of a PostgreSQL that is not ready.
	Log string
}

// PostgreSQL stops when it cannot make its next WAL segment, which has this size.
const walSegment = 16 << 20

// Findings says whether the volume is full, or soon will be.
func (v Volume) Findings() finding.List {
	place := finding.Place{Object: "PersistentVolumeClaim/" + v.Namespace + "/" + v.Claim}
	remedy := fmt.Sprintf("Shorten results.retention, and expand the PersistentVolumeClaim if its StorageClass "+
		"allows that:\n"+
		`oc -n %s patch pvc %s -p '{"spec":{"resources":{"requests":{"storage":"%dMi"}}}}'`, v.Namespace, v.Claim,
		2*v.Requested>>20)
	usage := fmt.Sprintf("%d of %d MiB are free", v.Free>>20, v.Capacity>>20)
	switch {
	case v.Capacity > 0 && v.Free < walSegment:
		return finding.List{databaseFull.At(place, usage, remedy)}
	case v.Capacity == 0 && noSpace.MatchString(v.Log):
		return finding.List{databaseFull.At(place, "PostgreSQL has stopped with no space left on its volume", remedy)}
	case v.Free < v.Capacity*15/100:
		return finding.List{databaseFilling.At(place, usage, remedy)}
	}
	return nil
}
