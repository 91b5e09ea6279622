//go:build !linux

package agent

func unmapStartupCode() {}
