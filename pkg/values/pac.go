package values

// PipelinesAsCode configures Pipelines as Code.
type PipelinesAsCode struct {
	// Install the Manual Approval Gate.
	Enabled *bool `json:"enabled,omitzero" default:"true"`
	// The main controller's settings.
	Settings PACSettings `json:"settings,omitzero" to:"ConfigMap/pipelines-as-code"`
	// The Route at which Git hosts deliver events.
	Route Route `json:"route,omitzero"`
	// The controller, which receives events from Git hosts.
	Controller Program `json:"controller,omitzero"`
	// The watcher, which reports the status of runs.
	Watcher Program `json:"watcher,omitzero"`
	// The admission webhook for Repositories.
	Webhook Program `json:"webhook,omitzero"`
	// More controllers by name, one for each further GitHub App.
	ExtraControllers map[string]PACController `json:"extraControllers,omitzero" default:"{}" keys:"^[a-z]([-a-z0-9]*[a-z0-9])?$"`
}

// PACController is a further Pipelines as Code controller.
type PACController struct {
	// Run this controller.
	Enabled *bool `json:"enabled,omitzero" default:"true"`
	// The ConfigMap for its settings. Defaults to NAME-pipelines-as-code-configmap.
	ConfigMapName *Name `json:"configMapName,omitzero"`
	// The Secret of its GitHub App. Defaults to NAME-pipelines-as-code-secret.
	SecretName *Name `json:"secretName,omitzero"`
	// Its settings, which start from the defaults and not from the main controller's.
	Settings PACSettings `json:"settings,omitzero"`
	// Its Route.
	Route Route `json:"route,omitzero"`
	// Its Deployment.
	Workload Workload `json:"workload,omitzero"`
}

// PACSettings are the settings of one controller.
type PACSettings struct {
	// The name under which status is reported.
	ApplicationName *string `json:"applicationName,omitzero" key:"application-name" default:"Pipelines as Code CI"`
	// A Tekton Dashboard to link to.
	DashboardURL *string `json:"dashboardURL,omitzero" key:"tekton-dashboard-url" default:""`
	// Fetch Tasks that a PipelineRun's annotations name.
	RemoteTasks *bool `json:"remoteTasks,omitzero" key:"remote-tasks" default:"true"`
	// Ignore the push event of a commit that is part of a pull request.
	SkipPushForPullRequestCommits *bool `json:"skipPushForPullRequestCommits,omitzero" key:"skip-push-event-for-pr-commits" default:"true"`
	// How many runs of one PipelineRun definition are kept.
	KeepRuns PACKeepRuns `json:"keepRuns,omitzero"`
	// The `/ok-to-test` comment.
	OKToTest PACOKToTest `json:"okToTest,omitzero"`
	// Cancelling a run when a newer commit supersedes it.
	CancelInProgress PACCancel `json:"cancelInProgress,omitzero"`
	// The Secret with Git credentials that each run gets.
	GitAuthSecret PACGitAuthSecret `json:"gitAuthSecret,omitzero"`
	// The end of a failed step's log, in the status report.
	ErrorSnippet PACErrorSnippet `json:"errorSnippet,omitzero"`
	// Annotations on a pull request, from errors found in logs.
	ErrorDetection PACErrorDetection `json:"errorDetection,omitzero"`
	// A namespace and a Repository for each new GitHub repository.
	AutoConfigure PACAutoConfigure `json:"autoConfigure,omitzero"`
	// Events from Bitbucket Cloud.
	BitbucketCloud PACBitbucketCloud `json:"bitbucketCloud,omitzero"`
	// Another console to link to. Its `{{ … }}` placeholders are Pipelines as Code's own.
	Console PACConsole `json:"console,omitzero"`
	// The PipelineRun labels that become attributes of traces.
	TracingLabels PACTracingLabels `json:"tracingLabels,omitzero"`
	// The default catalog of Tasks.
	Hub PACHub `json:"hub,omitzero"`
	// More catalogs, by the id that annotations use.
	Catalogs map[string]PACCatalog `json:"catalogs,omitzero" default:"{}"`
}

// PACKeepRuns limits the runs that are kept.
type PACKeepRuns struct {
	// The number for a PipelineRun that does not set `max-keep-runs`. 0 keeps all.
	Default *int32 `json:"default,omitzero" key:"default-max-keep-runs" default:"0" min:"0"`
	// The highest `max-keep-runs` that a PipelineRun may set. 0 means no limit.
	Max *int32 `json:"max,omitzero" key:"max-keep-run-upper-limit" default:"0" min:"0"`
}

// PACOKToTest configures the /ok-to-test comment.
type PACOKToTest struct {
	// The approval also applies to later pushes.
	Remember *bool `json:"remember,omitzero" key:"remember-ok-to-test" default:"false"`
	// The comment must name the commit.
	RequireSHA *bool `json:"requireSHA,omitzero" key:"require-ok-to-test-sha" default:"false"`
}

// PACCancel says when an outdated run is cancelled.
type PACCancel struct {
	// For pull requests.
	OnPullRequest *bool `json:"onPullRequest,omitzero" key:"enable-cancel-in-progress-on-pull-requests" default:"false"`
	// For pushes.
	OnPush *bool `json:"onPush,omitzero" key:"enable-cancel-in-progress-on-push" default:"false"`
}

// PACGitAuthSecret configures each run's Git credentials.
type PACGitAuthSecret struct {
	// Create the PodDisruptionBudget.
	Enabled *bool `json:"enabled,omitzero" key:"secret-auto-create" default:"true"`
	// Limit a GitHub App's token to the event's repository.
	ScopeToRepository *bool `json:"scopeToRepository,omitzero" key:"secret-github-app-token-scoped" default:"true"`
	// More repositories for that token, as owner/name.
	ExtraRepositories []string `json:"extraRepositories,omitzero" key:"secret-github-app-scope-extra-repos" default:"[]"`
}

// PACErrorSnippet configures the log excerpt in status reports.
type PACErrorSnippet struct {
	// Show the excerpt.
	Enabled *bool `json:"enabled,omitzero" key:"error-log-snippet" default:"true"`
	// Its length.
	Lines *int32 `json:"lines,omitzero" key:"error-log-snippet-number-of-lines" default:"3"`
}

// PACErrorDetection configures the search for errors in logs.
type PACErrorDetection struct {
	// Search the logs for errors.
	Enabled *bool `json:"enabled,omitzero" key:"error-detection-from-container-logs" default:"true"`
	// How many lines from the end. -1 searches all.
	MaxLines *int32 `json:"maxLines,omitzero" key:"error-detection-max-number-of-lines" default:"50" min:"-1"`
	// What an error looks like, with the groups filename, line and error.
	Regexp *string `json:"regexp,omitzero" key:"error-detection-simple-regexp" default:"^(?P<filename>[^:]*):(?P<line>[0-9]+):(?P<column>[0-9]+)?([ ]*)?(?P<error>.*)"`
}

// PACAutoConfigure configures the set-up of new GitHub repositories.
type PACAutoConfigure struct {
	// Create the namespace and the Repository automatically.
	Enabled *bool `json:"enabled,omitzero" key:"auto-configure-new-github-repo" default:"false"`
	// The namespace's name, as a Pipelines as Code template.
	NamespaceTemplate *string `json:"namespaceTemplate,omitzero" key:"auto-configure-repo-namespace-template" default:""`
	// The Repository's name, as a Pipelines as Code template.
	RepositoryTemplate *string `json:"repositoryTemplate,omitzero" key:"auto-configure-repo-repository-template" default:""`
}

// PACBitbucketCloud configures events from Bitbucket Cloud.
type PACBitbucketCloud struct {
	// Accept events only from Atlassian's addresses.
	CheckSourceIP *bool `json:"checkSourceIP,omitzero" key:"bitbucket-cloud-check-source-ip" default:"true"`
	// More addresses or networks to accept.
	ExtraSourceIPs []string `json:"extraSourceIPs,omitzero" key:"bitbucket-cloud-additional-source-ip" default:"[]"`
}

// PACConsole locates another console.
type PACConsole struct {
	// Its name.
	Name *string `json:"name,omitzero" key:"custom-console-name" default:""`
	// Its home page.
	URL *string `json:"url,omitzero" key:"custom-console-url" default:""`
	// A PipelineRun's page.
	RunURL *string `json:"runURL,omitzero" key:"custom-console-url-pr-details" default:""`
	// A task's log.
	TaskLogURL *string `json:"taskLogURL,omitzero" key:"custom-console-url-pr-tasklog" default:""`
	// A namespace's page.
	NamespaceURL *string `json:"namespaceURL,omitzero" key:"custom-console-url-namespace" default:""`
}

// PACTracingLabels names the labels that become attributes of traces.
type PACTracingLabels struct {
	// The label with the action.
	Action *string `json:"action,omitzero" key:"tracing-label-action" default:"" since:"1.23.0"`
	// The label with the application.
	Application *string `json:"application,omitzero" key:"tracing-label-application" default:"" since:"1.23.0"`
	// The label with the component.
	Component *string `json:"component,omitzero" key:"tracing-label-component" default:"" since:"1.23.0"`
}

// PACHub locates the default catalog.
type PACHub struct {
	// The URL of the hub's API.
	URL *string `json:"url,omitzero" key:"hub-url" default:"https://artifacthub.io/api/v1"`
	// The kind of hub. If unset, the controller asks the hub.
	Type *string `json:"type,omitzero" key:"hub-catalog-type" enum:"artifacthub,tektonhub"`
	// The catalog's name in the hub.
	Name *string `json:"name,omitzero" key:"hub-catalog-name"`
}

// PACCatalog locates a further catalog.
type PACCatalog struct {
	// The catalog's name in the hub.
	Name *string `json:"name,omitzero" required:"true"`
	// The URL of the hub's API.
	URL *string `json:"url,omitzero" required:"true"`
	// The kind of hub. If unset, the controller asks the hub.
	Type *string `json:"type,omitzero" enum:"artifacthub,tektonhub"`
}
