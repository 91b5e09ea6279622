package main

const (
	pipelineAPI   = "github.com/tektoncd/pipeline/pkg/apis/pipeline/"
	resolutionAPI = "github.com/tektoncd/pipeline/pkg/apis/resolution/"
)

var (
	pipelines       = component{"pipelines", "tekton-pipelines", []string{"tekton", "tekton-pipelines"}}
	triggers        = component{"triggers", "tekton-triggers", []string{"tekton", "tekton-triggers"}}
	pipelinesAsCode = component{"pipelines-as-code", "pipelines-as-code", nil}
	approvalGate    = component{
		"manual-approval-gate", "openshift-pipelines-manual-approval-gates", []string{"tekton", "openshift-pipelines"},
	}

	pipelineVersions = []version{
		{name: "v1beta1", goPackage: pipelineAPI + "v1beta1"},
		{name: "v1", goPackage: pipelineAPI + "v1", storage: true},
	}
	triggerVersions = []version{{name: "v1beta1", storage: true}, {name: "v1alpha1"}}
	alphaOnly       = []version{{name: "v1alpha1", storage: true}}
)

// resources lists every CRD of the newest release that the chart installs.
var resources = []resource{
	{component: pipelines, group: "tekton.dev", kind: "Task", converted: true, versions: pipelineVersions},
	{component: pipelines, group: "tekton.dev", kind: "Pipeline", converted: true, versions: pipelineVersions},
	{
		component: pipelines, group: "tekton.dev", kind: "TaskRun", shortNames: []string{"tr", "trs"},
		converted: true, columns: runColumns(".status"), versions: pipelineVersions,
	},
	{
		component: pipelines, group: "tekton.dev", kind: "PipelineRun", shortNames: []string{"pr", "prs"},
		converted: true, columns: runColumns(".status"), versions: pipelineVersions,
	},
	{
		component: pipelines, group: "tekton.dev", kind: "CustomRun", columns: runColumns(".status"),
		versions: []version{{name: "v1beta1", goPackage: pipelineAPI + "v1beta1", storage: true}},
	},
	{
		component: pipelines, group: "tekton.dev", kind: "StepAction", converted: true,
		versions: []version{
			{name: "v1alpha1", goPackage: pipelineAPI + "v1alpha1"},
			{name: "v1beta1", goPackage: pipelineAPI + "v1beta1", storage: true},
		},
	},
	{
		component: pipelines, group: "tekton.dev", kind: "VerificationPolicy", plural: "verificationpolicies", noStatus: true,
		versions: []version{{name: "v1alpha1", goPackage: pipelineAPI + "v1alpha1", storage: true}},
	},
	{
		component: pipelines, group: "resolution.tekton.dev", kind: "ResolutionRequest", converted: true,
		versions: []version{
			{name: "v1alpha1", goPackage: resolutionAPI + "v1alpha1", deprecated: true, columns: []column{
				conditionColumn("Succeeded", "Succeeded", "status"),
				conditionColumn("Reason", "Succeeded", "reason"),
			}},
			{name: "v1beta1", goPackage: resolutionAPI + "v1beta1", storage: true, columns: []column{
				textColumn("OwnerKind", ".metadata.ownerReferences[0].kind"),
				textColumn("Owner", ".metadata.ownerReferences[0].name"),
				conditionColumn("Succeeded", "Succeeded", "status"),
				conditionColumn("Reason", "Succeeded", "reason"),
				textColumn("StartTime", ".metadata.creationTimestamp"),
				conditionColumn("EndTime", "Succeeded", "lastTransitionTime"),
			}},
		},
	},

	{component: triggers, group: "triggers.tekton.dev", kind: "Trigger", shortNames: []string{"tri"},
		versions: triggerVersions},
	{component: triggers, group: "triggers.tekton.dev", kind: "TriggerBinding", shortNames: []string{"tb"},
		versions: triggerVersions},
	{component: triggers, group: "triggers.tekton.dev", kind: "TriggerTemplate", shortNames: []string{"tt"},
		versions: triggerVersions},
	{component: triggers, group: "triggers.tekton.dev", kind: "Interceptor", shortNames: []string{"ni"},
		versions: alphaOnly},
	{
		component: triggers, group: "triggers.tekton.dev", kind: "EventListener", shortNames: []string{"el"},
		versions: triggerVersions,
		columns: []column{
			textColumn("Address", ".status.address.url"),
			conditionColumn("Available", "Available", "status"),
			conditionColumn("Reason", "Available", "reason"),
			conditionColumn("Ready", "Ready", "status"),
			conditionColumn("Reason", "Ready", "reason"),
		},
	},
	{
		component: triggers, group: "triggers.tekton.dev", kind: "ClusterTriggerBinding", shortNames: []string{"ctb"},
		clusterScoped: true, neededByChart: true, versions: triggerVersions,
	},
	{
		component: triggers, group: "triggers.tekton.dev", kind: "ClusterInterceptor", shortNames: []string{"ci"},
		clusterScoped: true, neededByChart: true, versions: alphaOnly,
	},

	{
		component: pipelinesAsCode, group: "pipelinesascode.tekton.dev", kind: "Repository", plural: "repositories",
		shortNames: []string{"repo"},
		columns:    append([]column{textColumn("URL", ".spec.url")}, runColumns(".pipelinerun_status[-1]")...),
		versions:   []version{{name: "v1alpha1", schema: &repository, storage: true}},
	},

	{component: approvalGate, group: "openshift-pipelines.org", kind: "ApprovalTask", versions: alphaOnly},
}

func textColumn(name, path string) column {
	return column{Name: name, Type: "string", JSONPath: path}
}

func conditionColumn(name, condition, field string) column {
	return textColumn(name, ".status.conditions[?(@.type=='"+condition+"')]."+field)
}

func runColumns(status string) []column {
	succeeded := status + `.conditions[?(@.type=="Succeeded")]`
	return []column{
		textColumn("Succeeded", succeeded+".status"),
		textColumn("Reason", succeeded+".reason"),
		{Name: "StartTime", Type: "date", JSONPath: status + ".startTime"},
		{Name: "CompletionTime", Type: "date", JSONPath: status + ".completionTime"},
	}
}
