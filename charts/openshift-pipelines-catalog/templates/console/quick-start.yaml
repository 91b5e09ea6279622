{{- include "catalog.render" (list $ "catalog.quickStart") }}
{{- define "catalog.quickStart" }}
{{- if include "catalog.hasContent" $ }}
- apiVersion: console.openshift.io/v1
  kind: ConsoleQuickStart
  metadata: {name: install-app-and-associate-pipeline}
  spec:
    displayName: Deploy an application with a pipeline
    description: Import a Git repository, and let a pipeline build it and roll it out.
    durationMinutes: 10
    prerequisites:
      - A project in which you may create Deployments and Pipelines.
      - A default storage class, for the volume that holds the source.
    # The console hides the quick start from those to whom it would offer no pipeline.
    accessReviewResources:
      - {group: tekton.dev, resource: pipelines, namespace: openshift, verb: list}
    introduction: >-
      A pipeline is a list of tasks, and each task runs in a pod. Here the console creates one for you, which clones a
      repository, builds an image from it, and waits until the application runs.
    tasks:
      - title: Import a repository
        description: |-
          1. Select your project. Click the **+** at the top of the page, then **Import from Git**.
          1. As **Git Repo URL**, enter `https://github.com/sclorg/nodejs-ex` or a repository of your own.
          1. Under **Build**, choose the build option that uses pipelines.
          1. Click **Create**.
        review:
          instructions: Does **Topology** show the application?
          failedTaskHelp: >-
            The form offers a pipeline only if the namespace `openshift` has a template for the builder image. Ask your
            administrator whether `catalog.pipelineTemplates` is on.
      - title: Follow the run
        description: |-
          1. Open **Pipelines**, and click the last run of the pipeline that has your application's name.
          1. Open **Logs**. `fetch-repository` clones, `build` builds and pushes, and `deploy` waits for the rollout.
          1. When the run has ended, go back to **Topology** and open the application's URL.
        review:
          instructions: Did the run succeed, and does the application answer?
          failedTaskHelp: >-
            Read the log of the task that failed. If no pod started because the ServiceAccount `pipeline` is missing,
            ask your administrator to run `helm osp tenants sync`.
      - title: Run it on every push
        description: |-
          1. On the pipeline's page, choose **Actions**, then **Add Trigger**.
          1. Choose your Git provider's push event, such as `github-push`, and a volume claim template as the workspace.
          1. Click **Add**, and copy the URL that the page now shows under **TriggerTemplates**.
          1. In your repository's settings, add a webhook that sends pushes to that URL as JSON.
        review:
          instructions: Does a push to your repository start a run?
          failedTaskHelp: Your Git provider must be able to reach the URL. Its list of deliveries shows each answer.
    conclusion: Your application is now built and deployed by a pipeline. Choose **Edit Pipeline** to add tasks to it.
{{- end }}
{{- end }}
