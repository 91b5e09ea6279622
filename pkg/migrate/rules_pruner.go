package migrate

import (
	"fmt"

	"github.com/openshift-pipelines/helm-osp/internal/document"
	"github.com/openshift-pipelines/helm-osp/pkg/values"
)

func scheduledPrunerRules() []rule {
	keep := at("pruner.schedule.keep")
	return []rule{
		custom("disabled", "pruner.enabled", "With `tektonpruner.disabled`, it also gives `pruner.mode`.",
			func(*converter, setting) {}),
		carry("schedule", "pruner.schedule.cron").orElse(""),
		custom("resources", "pruner.schedule.resources", "", func(c *converter, s setting) {
			if words, _ := c.words(s, fieldAt(at("pruner.schedule.resources")).Enum); len(words) > 0 {
				c.set(s, at("pruner.schedule.resources"), words)
			}
		}),
		custom("keep", keep.String(), "", func(c *converter, s setting) {
			if count, ok := c.integer(s); ok {
				c.set(s, keep, count)
			}
		}),
		custom("keep-since", keep.String(), "As a duration. An error together with `keep`.", func(c *converter, s setting) {
			minutes, ok := c.integer(s)
			if other := c.spec.get("pruner", "keep"); ok && !other.unset() {
				c.refuse(s, conflictingSettings, fmt.Sprintf("keep is set too, on line %d, and the operator accepts only one",
					other.line), "Remove one of the two.")
			} else if ok {
				c.set(s, keep, duration(minutes, 'm'))
			}
		}),
		carry("prune-per-resource", "pruner.schedule.perResource"),
		seconds("startingDeadlineSeconds", at("pruner.schedule.startingDeadline")),
	}
}

func eventPrunerRules() []rule {
	event := at("pruner.event")
	namespaces := custom("namespaces", "pruner.event.namespaces", "Each with the settings above.",
		func(c *converter, s setting) {
			if !c.is(s, document.Map) {
				return
			}
			for name, own := range s.fields() {
				c.walk(own, append(limitRules(event.with("namespaces", name)),
					absent("the pruner ignores selectors in its global configuration", "pipelineRuns", "taskRuns")...))
			}
		})
	return []rule{
		custom("disabled", "pruner.mode", "`false` gives `event`. An error unless `pruner.disabled` is `true`.",
			func(*converter, setting) {}),
		section("global-config", limitRules(event), []rule{namespaces}),
		options(eventPruner),
	}
}

func limitRules(level target) []rule {
	limit := func(key, name string) rule {
		field := fieldAt(target{"pruner", "event", name})
		return custom(key, level.with(name).String(), "", func(c *converter, s setting) {
			if !s.unset() {
				c.carry(s, field, level.with(name))
			}
		})
	}
	return []rule{
		limit("enforcedConfigLevel", "enforcedLevel"),
		seconds("ttlSecondsAfterFinished", level.with("ttl")),
		limit("historyLimit", "historyLimit"),
		limit("successfulHistoryLimit", "successfulHistoryLimit"),
		limit("failedHistoryLimit", "failedHistoryLimit"),
	}
}

func seconds(key string, to target) rule {
	return custom(key, to.String(), "As a duration.", func(c *converter, s setting) {
		if count, ok := c.integer(s); ok {
			c.set(s, to, duration(count, 's'))
		}
	})
}

// settlePruner combines the operator's two switches into one choice of pruner.
func (c *converter) settlePruner() {
	scheduled, event := c.spec.get("pruner", "disabled"), c.spec.get("tektonpruner", "disabled")
	scheduleOff, _ := c.boolean(scheduled)
	eventOff, eventSet := c.boolean(event)
	eventOn := eventSet && !eventOff
	if eventOn && !scheduleOff {
		c.refuse(event, conflictingSettings, "both pruners are on, which the operator refuses",
			"Set pruner.disabled or tektonpruner.disabled to true.")
	}
	c.set(scheduled, at("pruner.enabled"), eventOn || !scheduleOff)
	c.set(event, at("pruner.mode"), map[bool]string{true: values.PruneOnEvent, false: values.PruneOnSchedule}[eventOn])

	limits, _ := c.written(at("pruner.event")).(map[string]any)
	limited := limits["ttl"] != nil || limits["successfulHistoryLimit"] != nil || limits["failedHistoryLimit"] != nil
	switch config := c.spec.get("tektonpruner", "global-config"); {
	case !limited && limits["historyLimit"] == int64(100):
		// That is the chart's own fallback.
		c.remove(at("pruner.event.historyLimit"))
	case !limited && limits["historyLimit"] == nil && !config.IsNull() && eventOn:
		// The operator falls back to no limit here, and the chart would to 100.
		c.set(config, at("pruner.event.historyLimit"), int64(1<<31-1))
		c.report(config, adaptedSetting,
			"there is no global limit, so the values set the largest possible historyLimit", "")
	}
}
