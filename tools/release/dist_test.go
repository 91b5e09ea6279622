package main

import (
	"maps"
	"testing"
)

func TestAnArchiveServesEveryKindOfNode(t *testing.T) {
	const amd64, arm64 = "linux/amd64", "linux/arm64"
	for platform, want := range map[string]map[string]string{
		amd64:          {"helm-osp": amd64, "helm-osp-linux-arm64": arm64},
		"darwin/arm64": {"helm-osp": "darwin/arm64", "helm-osp-linux-amd64": amd64, "helm-osp-linux-arm64": arm64},
		"windows/amd64": {"helm-osp.exe": "windows/amd64", "helm-osp-linux-amd64": amd64,
			"helm-osp-linux-arm64": arm64},
	} {
		if got := binariesOf(platform, []string{"amd64", "arm64"}); !maps.Equal(got, want) {
			t.Errorf("the archive for %s holds %v", platform, got)
		}
	}
}
