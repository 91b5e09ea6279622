package agent

import (
	"debug/elf"
	"os"

	"golang.org/x/sys/unix"
)

// unmapStartupCode drops the binary's read-only pages from the process. The agent shares its binary with the
// plugin, and starting it touches the code of Helm and of every command, which the agent never runs again.
// The kernel maps back what is still in use. A failure only leaves the pages where they are.
func unmapStartupCode() {
	binary, err := elf.Open("/proc/self/exe")
	if err != nil {
		return
	}
	defer func() { _ = binary.Close() }()
	if binary.Type != elf.ET_EXEC { // The addresses of a position-independent binary are not those in its file.
		return
	}
	page := uint64(os.Getpagesize()) //nolint:gosec // A page size is positive.
	for _, segment := range binary.Progs {
		if segment.Type == elf.PT_LOAD && segment.Flags&elf.PF_W == 0 && segment.Vaddr%page == 0 {
			_, _, _ = unix.Syscall(unix.SYS_MADVISE, uintptr(segment.Vaddr), uintptr(segment.Filesz), unix.MADV_DONTNEED)
		}
	}
}
