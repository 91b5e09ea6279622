package main

// The Repository of Pipelines as Code 0.50. It is declared here because it must keep
// pipelinerun_status, which 0.50 has dropped, while a supported release writes that:
// the API server would erase it from every Repository.
var repository = object(fields{
	"apiVersion":         text,
	"kind":               text,
	"metadata":           object(nil),
	"pipelinerun_status": listOf(repositoryRun),
	"spec": object(fields{
		"url":               text,
		"concurrency_limit": {Type: "integer", Minimum: new(1.0)},
		"git_provider": object(fields{
			"type":           oneOf("github", "gitlab", "bitbucket-datacenter", "bitbucket-cloud", "gitea", "forgejo"),
			"url":            text,
			"user":           text,
			"secret":         secretKey,
			"webhook_secret": secretKey,
		}),
		"incoming": listOf(object(fields{
			"type":    oneOf("webhook-url"),
			"secret":  secretKey,
			"params":  listOf(text),
			"targets": listOf(text),
		}, "secret", "type")),
		"params":   listOf(object(fields{"name": text, "value": text, "secret_ref": secretKey, "filter": text}, "name")),
		"settings": repositorySettings,
	}),
}, "metadata", "spec")

var (
	secretKey       = object(fields{"name": text, "key": text}, "name")
	commentStrategy = oneOf("", "disable_all", "update")
)

var repositorySettings = object(fields{
	"pipelinerun_provenance":       oneOf("source", "default_branch"),
	"gitops_command_prefix":        text,
	"policy":                       object(fields{"ok_to_test": listOf(text), "pull_request": listOf(text)}),
	"github_app_token_scope_repos": listOf(text),
	"github":                       object(fields{"comment_strategy": commentStrategy}),
	"gitlab":                       object(fields{"comment_strategy": commentStrategy, "token_auto_rotation": boolean}),
	"forgejo":                      object(fields{"comment_strategy": commentStrategy, "user_agent": text}),
	"ai": object(fields{
		"enabled":         boolean,
		"provider":        oneOf("openai", "gemini"),
		"api_url":         text,
		"secret_ref":      secretKey,
		"max_tokens":      oneTo(4000),
		"timeout_seconds": oneTo(300),
		"roles": namedListOf(object(fields{
			"name":   text,
			"prompt": text,
			"model":  text,
			"on_cel": text,
			"output": defaulted(oneOf("pr-comment"), "pr-comment"),
			"context_items": object(fields{
				"commit_content": boolean,
				"pr_content":     boolean,
				"error_content":  boolean,
				"container_logs": object(fields{"enabled": boolean, "max_lines": oneTo(1000)}, "enabled"),
			}),
		}, "name", "prompt")),
	}, "enabled", "provider", "roles", "secret_ref"),
})

var repositoryRun = object(fields{
	"pipelineRunName":    text,
	"event_type":         text,
	"target_branch":      text,
	"title":              text,
	"sha":                text,
	"sha_url":            text,
	"logurl":             text,
	"startTime":          timestamp,
	"completionTime":     timestamp,
	"observedGeneration": {Type: "integer", Format: "int64"},
	"annotations":        mapOf(text),
	"conditions": listOf(object(fields{
		"type":               text,
		"status":             text,
		"severity":           text,
		"reason":             text,
		"message":            text,
		"lastTransitionTime": text,
	}, "status", "type")),
	"failure_reason": mapOf(object(fields{
		"name":            text,
		"display_name":    text,
		"reason":          text,
		"message":         text,
		"log_snippet":     text,
		"completion_time": timestamp,
	}, "name")),
})
