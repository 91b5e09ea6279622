apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
containerRuntimeEndpoint: unix:///run/node/containerd.sock
authentication: {webhook: {enabled: false}}
authorization: {mode: AlwaysAllow}
clusterDNS: [10.244.0.1]
clusterDomain: cluster.local
resolvConf: ""
registryPullQPS: 0
volumeStatsAggPeriod: 5s
cgroupDriver: cgroupfs
failCgroupV1: false
failSwapOn: false
# The rest keeps the kubelet from changing or policing the host.
protectKernelDefaults: true
oomScoreAdj: 0
maxOpenFiles: 20000
enforceNodeAllocatable: [none]
makeIPTablesUtilChains: false
volumePluginDir: /run/volume-plugins
imageGCHighThresholdPercent: 100
evictionHard: {memory.available: 0%, nodefs.available: 0%, nodefs.inodesFree: 0%, imagefs.available: 0%, imagefs.inodesFree: 0%}
