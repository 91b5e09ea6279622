package migrate

// performance converts the tuning of the reconcilers at the given paths. canDisableHA is about the first.
func performance(canDisableHA bool, reconcilers ...string) rule {
	each := func(key, field string) rule {
		r := carry(key, reconcilers[0]+"."+field)
		r.convert = func(c *converter, s setting) {
			for _, reconciler := range reconcilers {
				carry(key, reconciler+"."+field).convert(c, s)
			}
		}
		return r
	}
	mode := reconcilers[0] + ".tuning.highAvailability"
	disableHA := custom("disable-ha", mode, "`true` gives `none`.", func(c *converter, s setting) {
		if off, ok := c.boolean(s); ok {
			c.set(s, at(mode), map[bool]string{true: "none", false: "leaderElection"}[off])
		}
	})
	if !canDisableHA {
		disableHA = rule{key: "disable-ha", fate: IsObsolete, note: "The operator ignores it here.",
			convert: func(c *converter, s setting) {
				if off, _ := c.boolean(s); off {
					c.leaveOut(s, ignoredSetting, "the operator passes disable-ha only to the Pipelines controller", "")
				} else {
					c.pass(s, "leader election is the default")
				}
			}}
	}
	return section("performance", []rule{
		each("replicas", "workload.replicas"),
		each("buckets", "tuning.buckets"),
		each("threads-per-controller", "tuning.threads"),
		each("kube-api-qps", "tuning.kubeAPIQPS"),
		each("kube-api-burst", "tuning.kubeAPIBurst"),
		disableHA,
		custom("statefulset-ordinals", mode, "`true` gives `statefulSet`, with a bucket for each replica.",
			func(c *converter, s setting) {
				if sharded, _ := c.boolean(s); !sharded {
					c.pass(s, "leader election is the default")
					return
				}
				for _, reconciler := range reconcilers {
					c.shard(s, at(reconciler))
				}
			}),
	})
}

func (c *converter) shard(s setting, reconciler target) {
	mode := reconciler.with("tuning", "highAvailability")
	if c.written(mode) == "none" {
		c.refuse(s, conflictingSettings,
			"statefulset-ordinals shares the work between replicas, and disable-ha gives all of it to each",
			"Switch one of them off.")
	}
	c.set(s, mode, "statefulSet")
	c.remove(reconciler.with("tuning", "buckets"))
}
